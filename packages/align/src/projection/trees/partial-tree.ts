import { UD_TAGS } from "@treegraft/core";
import { type Corpus, LayerBuilder, UNKNOWN } from "@treegraft/corpus";

/** The head of a sentence's root. */
export const ROOT = -2;

export interface Node {
  tag: string;
  /** An index into the tree; or ROOT; or UNKNOWN. */
  head: number;
  relation: string | null;
}

/** One target sentence while its projected arcs are checked and rewritten. */
export type PartialTree = Node[];

/** Changes a tree in place. `first` is its first word, counted over the whole text. */
export type Step = (tree: PartialTree, first: number) => void;

export type Trees = Pick<Corpus, "starts" | "tags" | "heads" | "relations">;

/** The trees after each of the `steps` has changed each of them in place. */
export function rewriteTrees(trees: Trees, steps: readonly Step[]): Trees {
  const { starts, tags } = trees;
  const read = treeReader(trees);
  const heads = new Int32Array(trees.heads.length);
  const relations = new LayerBuilder();
  for (let sentence = 0; sentence + 1 < starts.length; sentence++) {
    const first = starts[sentence];
    const tree = read(first, starts[sentence + 1]);
    for (const step of steps) step(tree, first);
    for (let word = 0; word < tree.length; word++) {
      const { head, relation } = tree[word];
      heads[first + word] = head === ROOT ? 0 : head === UNKNOWN ? UNKNOWN : head + 1;
      relations.addLabel(relation);
    }
  }
  return { starts, tags, heads, relations: relations.finish() };
}

function treeReader({
  tags,
  heads,
  relations,
}: Trees): (first: number, end: number) => PartialTree {
  // The rules compare tags with literals, which takes no time if they are the very same strings.
  const tagNames = tags.names.map((name) => UD_TAGS.find((tag) => tag === name) ?? name);
  return (first, end) => {
    const tree: PartialTree = [];
    for (let word = first; word < end; word++) {
      const tag = tags.values[word];
      const head = heads[word];
      const relation = relations.values[word];
      tree.push({
        tag: tag < 0 ? "" : tagNames[tag],
        head: head === 0 ? ROOT : head === UNKNOWN ? UNKNOWN : head - 1,
        relation: relation < 0 ? null : relations.names[relation],
      });
    }
    return tree;
  };
}

export function detach(node: Node): void {
  node.head = UNKNOWN;
  node.relation = null;
}

/** A relation without its subtype: `nmod` for `nmod:poss`. */
export function baseOf({ relation }: Node): string {
  const colon = relation?.indexOf(":") ?? -1;
  return (colon < 0 ? relation : relation?.slice(0, colon)) ?? "";
}

/** A test for membership in a list of names, which are given with spaces between. */
export function oneOf(names: string): (name: string) => boolean {
  const members = new Set(names.split(" "));
  return (name) => members.has(name);
}

/** Leaves at most one root and no cycle. */
export function dropImpossibleArcs(tree: PartialTree): void {
  for (const node of tree.filter(({ head }) => head === ROOT).slice(1)) detach(node);
  const reachedFrom = tree.map(() => UNKNOWN);
  for (let start = 0; start < tree.length; start++) {
    let word = start;
    for (; word >= 0 && reachedFrom[word] === UNKNOWN; word = tree[word].head)
      reachedFrom[word] = start;
    if (word >= 0 && reachedFrom[word] === start) detach(tree[word]);
  }
}

/** Drops both of every two arcs that cross, as one of them mostly comes from a wrong link. */
export function dropCrossingArcs(tree: PartialTree): void {
  const ends = tree.map(({ head }) => (head === ROOT ? tree.length : head));
  for (let word = 0; word < ends.length; word++) {
    if (ends[word] === UNKNOWN) continue;
    const left = Math.min(word, ends[word]);
    const right = Math.max(word, ends[word]);
    for (let inner = left + 1; inner < right; inner++) {
      if (ends[inner] === UNKNOWN || (ends[inner] >= left && ends[inner] <= right)) continue;
      detach(tree[word]);
      detach(tree[inner]);
    }
  }
}
