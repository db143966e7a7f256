// A projected relation describes the source's construction. This renames it to what UD's general
// guidelines call the target's, or leaves it unknown where the tags do not settle that.
import { UNKNOWN } from "@treegraft/corpus";
import { baseOf, oneOf, type PartialTree } from "./partial-tree.ts";

const isNominal = oneOf("NOUN NUM PRON PROPN SYM X");
const isClausal = oneOf("acl advcl ccomp csubj xcomp");
const isArgument = oneOf("iobj nsubj obj obl");
const fitsParticle = oneOf("advmod case mark");
const fitsAdjective = oneOf("advmod amod nmod");
const fitsAnyTag = oneOf(
  "appos conj discourse fixed flat goeswith list orphan parataxis reparandum vocative",
);

interface Arc {
  tag: string;
  headTag: string;
  /** The projected relation, without its subtype. */
  relation: string;
  /** Whether the head is a noun that is no predicate. */
  modifiesNoun: boolean;
  followsHead: boolean;
  hasAdposition: boolean;
  hasAuxiliary: boolean;
}

export function renameRelations(tree: PartialTree): void {
  const [withAdposition, withAuxiliary] = [headsOf(tree, "ADP"), headsOf(tree, "AUX")];
  for (let word = 0; word < tree.length; word++) {
    const node = tree[word];
    if (node.head < 0 || node.relation === null) continue;
    const relation = baseOf(node);
    const headTag = tree[node.head].tag;
    const fitting = fittingRelation({
      tag: node.tag,
      headTag,
      relation,
      modifiesNoun: isNominal(headTag) && !withAuxiliary.has(node.head),
      followsHead: node.head === word - 1,
      hasAdposition: withAdposition.has(word),
      hasAuxiliary: withAuxiliary.has(word),
    });
    if (fitting !== relation) node.relation = fitting;
  }
}

/** The words that have a dependent with this tag; one with no head counts for the next phrase. */
function headsOf(tree: PartialTree, tag: string): Set<number> {
  const heads = new Set<number>();
  for (let word = 0; word < tree.length; word++) {
    const node = tree[word];
    if (node.tag !== tag) continue;
    let next = word + 1;
    while (tree[next]?.tag === "DET" || tree[next]?.tag === "ADJ") next++;
    heads.add(node.head === UNKNOWN ? next : node.head);
  }
  return heads;
}

function fittingRelation(arc: Arc): string | null {
  const { tag, headTag, relation, modifiesNoun } = arc;
  if (tag === "PUNCT") return "punct";
  if (fitsAnyTag(relation)) return relation;
  const isVerbParticle = relation === "compound" && headTag === "VERB";
  switch (tag) {
    case "DET":
      return "det";
    case "CCONJ":
      return "cc";
    case "SCONJ":
      return "mark";
    case "AUX":
      return headTag === "VERB" ? "aux" : headTag === "ADJ" ? "cop" : relation;
    case "ADP":
      if (isVerbParticle) return relation;
      return headTag === "VERB" || relation === "mark" ? "mark" : "case";
    case "PART":
      return fitsParticle(relation) ? relation : null;
    case "ADV":
      return isClausal(relation) || isVerbParticle || relation === "mark" ? relation : "advmod";
    case "ADJ":
      if (modifiesNoun && !arc.hasAdposition && relation !== "acl") return "amod";
      return isClausal(relation) || isArgument(relation) || fitsAdjective(relation)
        ? relation
        : null;
    case "VERB":
      return isClausal(relation) || relation === "amod" ? relation : modifiesNoun ? "acl" : null;
    default:
      return isNominal(tag) ? nominalRelation(arc) : relation;
  }
}

function nominalRelation(arc: Arc): string | null {
  const { tag, headTag, relation, modifiesNoun, hasAdposition } = arc;
  if (isClausal(relation)) return arc.hasAuxiliary || relation === "xcomp" ? relation : null;
  if (relation === "nsubj") return hasAdposition ? null : relation;
  if (relation === "expl") return modifiesNoun ? null : hasAdposition ? "obl" : relation;
  if (relation === "det" && tag === "PRON") return relation;
  if (modifiesNoun || (isNominal(headTag) && !isArgument(relation))) {
    if (hasAdposition || relation === "nmod") return "nmod";
    if (tag === "NUM") return "nummod";
    // A name straight after a common noun says which one is meant.
    if (tag === "PROPN" && headTag === "NOUN" && arc.followsHead) return "appos";
    return tag === "PROPN" && headTag === "PROPN" && relation === "compound" ? "flat" : "nmod";
  }
  if (hasAdposition || relation === "nmod" || relation === "advmod") return "obl";
  return isArgument(relation) ? relation : null;
}
