// Chance that the rules can replay: the same arguments always give the same result.

/** A number from 0 up to 1. FNV-1a, with MurmurHash3's last step to spread inputs that differ in one digit. */
export function draw(...seed: (string | number)[]): number {
  let hash = 0x811c9dc5
  for (const letter of seed.join('\n')) hash = Math.imul(hash ^ (letter.codePointAt(0) ?? 0), 0x01000193)
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b)
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35)
  return ((hash ^ (hash >>> 16)) >>> 0) / 2 ** 32
}

/** An order that follows from the seed and the items' names, and not from the order that they came in. */
export function shuffled<Item>(
  items: readonly Item[],
  seed: string,
  nameOf: (item: Item) => string | number = String,
): Item[] {
  return items
    .map((item) => ({ item, place: draw(seed, nameOf(item)) }))
    .sort((a, b) => a.place - b.place)
    .map(({ item }) => item)
}
