name: Release

on:
  push:
    tags: ["v[0-9]*"]

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v5
        with:
          node-version: "24"
      - run: python3 build.py test core golden wheel
      - run: python3 build.py
      - name: Gather the wheel and the zipped site
        run: |
          version="${GITHUB_REF_NAME#v}"
          wheel="dist/mazeology-$version-py3-none-any.whl"
          if [ ! -f "$wheel" ]; then
            echo "::error::The tag $GITHUB_REF_NAME is not the version in pyproject.toml."
            exit 1
          fi
          mkdir release
          cp "$wheel" release/
          cd dist && zip -qr "../release/mazeology-site-$version.zip" .
      - uses: actions/upload-artifact@v7
        with:
          name: release
          path: release

  # Apart from the build, so that no dependency runs with leave to write.
  publish:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: release
          path: release
      - run: gh release create "$GITHUB_REF_NAME" release/* --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
