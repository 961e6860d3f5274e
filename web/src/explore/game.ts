/** Lab and Cube are the same game in Python, under two names. */

import type { Elsewhere } from "../boundary/explore";

export type ExploreGame = Elsewhere["mode"];
