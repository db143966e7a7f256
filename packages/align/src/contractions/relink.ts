import { type Links, LinksBuilder, MAX_POSITION } from "../links.ts";
import { type AlignedBitext, bestLinks } from "../projection/aligned.ts";
import type { Fusion } from "./usage.ts";

const POSITIONS = MAX_POSITION + 1;

/**
 * The links after some target tokens are split in two. `places` is [old word + 1] where it now
 * starts, `rolesAt` says what the words of a split token translate, and `roles` is [source word].
 */
export function relink(
  aligned: AlignedBitext,
  places: Int32Array,
  rolesAt: (word: number) => Fusion["roles"] | undefined,
  roles: Uint8Array,
): Links {
  const { source, target, links } = aligned;
  const owners = bestLinks(aligned, "source");
  const builder = new LinksBuilder();
  for (let pair = 0; pair + 1 < links.starts.length; pair++) {
    const [first, sourceFirst] = [target.segments[pair], source.segments[pair]];
    /** The pair's links, each as its source position and then its target position. */
    const cells: number[] = [];
    const probabilities: number[] = [];
    const add = (from: number, to: number, probability: number): void => {
      if (to - places[first] > MAX_POSITION) return;
      const cell = (from - sourceFirst) * POSITIONS + to - places[first];
      let at = cells.length;
      while (at > 0 && cells[at - 1] > cell) at--;
      // A token's probability was shared between its two source words, so each word gets the sum.
      if (at > 0 && cells[at - 1] === cell) probabilities[at - 1] += probability;
      else if (at === cells.length) {
        cells.push(cell);
        probabilities.push(probability);
      } else {
        cells.splice(at, 0, cell);
        probabilities.splice(at, 0, probability);
      }
    };
    for (let link = links.starts[pair]; link < links.starts[pair + 1]; link++) {
      const from = sourceFirst + links.source[link];
      const token = first + links.target[link];
      const wanted = rolesAt(token);
      const part = wanted?.[1] === roles[from] ? 1 : 0;
      add(from, places[token] + part, links.probability[link]);
      if (wanted?.[part] !== roles[from]) continue;
      // The other word takes the source word beside this one, if that is of its kind and free.
      const beside = part === 0 ? from + 1 : from - 1;
      if (beside < sourceFirst || beside >= source.segments[pair + 1]) continue;
      const isFree = owners.partners[beside] === token || owners.probability[beside] < 0.5;
      if (isFree && wanted[1 - part] === roles[beside]) {
        add(beside, places[token] + 1 - part, links.probability[link]);
      }
    }
    for (let at = 0; at < cells.length; at++) {
      builder.add(Math.floor(cells[at] / POSITIONS), cells[at] % POSITIONS, probabilities[at]);
    }
    builder.endPair();
  }
  return builder.finish();
}
