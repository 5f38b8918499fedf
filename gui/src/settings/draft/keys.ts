import type { Field } from "./schema";
import type { Tree } from "./tree";

/** 256 random bits. Unlike the rest of Web Crypto, getRandomValues also works on a page that came over plain HTTP. */
export function randomKey(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(32)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** What a new block starts with: a key for each of its secrets that the page makes. */
export function freshKeys(block?: Field): Tree {
  return Object.fromEntries(
    block?.children.filter(({ hints }) => hints.random).map(({ key }) => [key, randomKey()]) ?? [],
  );
}
