// The browser's and the language's APIs that a TypeScript project uses, found by their types.

import {
  isBindingElement,
  isIdentifier,
  isPropertyAccessExpression,
  isTypeReferenceNode,
} from "typescript/ast/is";
import { API } from "typescript/sync";
import { isKnown } from "./support.mjs";

/** @typedef {import("typescript/ast").Node} Node */
/** @typedef {import("typescript/sync").Checker} Checker */
/** @typedef {import("typescript/sync").Type} Type */

const STANDARD_LIBRARY = /\/lib\.[\w.]+\.d\.ts$/;

/**
 * The identifiers that exist when the code runs, and so not those in types.
 * @param {Node} node
 * @param {import("typescript/ast").Identifier[]} found
 */
function identifiers(node, found = []) {
  if (isIdentifier(node)) found.push(node);
  else if (!isTypeReferenceNode(node)) node.forEachChild((child) => void identifiers(child, found));
  return found;
}

/**
 * The names of a type and of all that it extends. TypeScript declares many members on mixins such
 * as `ParentNode`, which MDN lists on each interface that includes them.
 * @param {Checker} checker
 * @param {Type} type
 * @returns {string[]}
 */
function lineage(checker, type) {
  if (type.isUnionType() || type.isIntersectionType()) {
    return type.getTypes().flatMap((part) => lineage(checker, part));
  }
  const bases = type.isClassOrInterface() ? checker.getBaseTypes(type) : [];
  return [type.getSymbol()?.name ?? "", ...bases.flatMap((base) => lineage(checker, base))];
}

/**
 * The names under which MDN might list a member of a type or namespace.
 * @param {string} owner As TypeScript names it.
 * @param {string} member
 */
function memberNames(owner, member) {
  const builtin = owner
    .replace(/^Readonly|Constructor$/g, "")
    .replace(/^(Big)?(Int|Uint|Float)\d+(Clamped)?Array$/, "TypedArray")
    .replace("IteratorObject", "Iterator");
  return [
    `api.${owner}.${member}`,
    `api.${owner}.${member}_static`,
    `api.${owner}.${member.replace(/^on/, "")}_event`,
    `javascript.builtins.${owner.replace(/Constructor$/, "")}.${member}`,
    `javascript.builtins.${builtin}.${member}`,
    `javascript.builtins.Intl.${builtin}.${member}`,
    `webassembly.api.${owner}.${member}`,
    ...(owner === "WebAssembly" ? [`webassembly.api.${member}_static`] : []),
  ];
}

/**
 * The feature that an identifier stands for, if the standard library declares it.
 * @param {Checker} checker
 * @param {import("typescript/ast").Identifier} node
 */
function featureOf(checker, node) {
  const { parent, text } = node;
  const isMember = isPropertyAccessExpression(parent) && parent.name === node;
  const isDestructured = isBindingElement(parent) && (parent.propertyName ?? parent.name) === node;
  const holder = isMember ? parent.expression : isDestructured ? parent.parent : undefined;
  const type = holder && checker.getNonNullableType(checker.getTypeAtLocation(holder));
  const symbol =
    type && isDestructured
      ? checker.getPropertyOfType(type, text)
      : checker.getSymbolAtLocation(node);
  if (!symbol?.declarations.some(({ path }) => STANDARD_LIBRARY.test(path))) return undefined;

  const owners = type ? [symbol.getParent()?.name ?? "", ...lineage(checker, type)] : [];
  // A static member's type has no name, so the word before the dot stands in for it.
  if (holder && isIdentifier(holder)) owners.push(holder.text);
  const names = owners.flatMap((owner) => memberNames(owner, text));
  if (!holder || owners.includes("Window")) {
    names.push(`api.${text}`, `javascript.builtins.${text}`, `api.Window.${text}`);
  }
  return names.find(isKnown);
}

/**
 * @param {string} tsconfig
 * @returns {import("./check.mjs").Use[]}
 */
export function usesInProject(tsconfig) {
  const api = new API();
  try {
    const [project] = api.createSnapshot({ openProjects: [tsconfig] }).getProjects();
    if (!project) throw new Error(`There is no project ${tsconfig}.`);
    const ours = project.program.getSourceFileNames().filter((path) => !path.endsWith(".d.ts"));
    return ours.flatMap((path) => {
      const file = project.program.getSourceFile(path);
      if (!file) return [];
      return identifiers(file).flatMap((node) => {
        const feature = featureOf(project.checker, node);
        const line = file.getLineAndCharacterOfPosition(node.end).line + 1;
        return feature ? [{ place: `${path}:${line}`, feature }] : [];
      });
    });
  } finally {
    api.close();
  }
}
