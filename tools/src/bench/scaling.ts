// How time and memory change with the size of the job and with the number of threads.
import { formatTable } from "treegraft";
import { dataPath, readSuite } from "../data.ts";
import { alignStep, prepare } from "./alignment.ts";
import { bitextSample, transferStep } from "./bitexts.ts";
import { type Step, timeJobs, treegraft } from "./measure.ts";
import { count, type Part } from "./part.ts";
import { longText, scoreFiles } from "./treebanks.ts";

const GROWTH = 10;

function annotateStep(file: string, threads: number, model: string = "en"): Step {
  return treegraft("annotate", file, "-m", model, "--threads", threads);
}

export const growth: Part = async function* ({ size, threads, runs }) {
  process.stderr.write("Ten times the input…\n");
  const bitexts = [1, GROWTH].map((copies) => bitextSample("fr", size, copies));
  const texts = [await longText(size / GROWTH, "words"), await longText(size, "words")];
  const steps = [
    ...bitexts.map((sample) => transferStep(sample, threads)),
    ...texts.map(({ file }) => annotateStep(file, threads)),
  ];
  const usages = timeJobs(
    steps.map((step) => [step]),
    runs,
  );
  const jobs = [
    ...bitexts.map(({ pairs }) => `transfer, ${count(pairs)} en-fr pairs`),
    ...texts.map(({ words }) => `annotate, ${count(words)} words`),
  ];
  const files = [dataPath(readSuite().languages.fr.test)];
  const scores = await Promise.all(
    bitexts.map(({ prefix }) => scoreFiles({ files, model: `${prefix}.graft` }, "upos", "uas")),
  );
  const rows = usages.map(({ seconds, megabytes }, index) => [
    jobs[index],
    seconds,
    index % 2 === 1 ? `${(seconds / usages[index - 1].seconds).toFixed(1)}×` : "",
    megabytes,
    scores[index],
  ]);
  yield `### Ten times the input

${formatTable(["Job", "Seconds", "Ratio", "Peak MB", "Accuracy"], rows)}
The larger bitext is ten copies of the smaller, in each of which the words that occur once are spelled anew. It
holds nothing more to learn, so its accuracy shows only that the model works.
`;
};

type ThreadedJob = [name: string, step: (threads: number) => Step];

export const threads: Part = async function* ({ size, threads, runs }) {
  const bitext = bitextSample("es", size);
  const task = await prepare(bitext);
  const text = await longText(size, "words");
  const jobs: ThreadedJob[] = [
    [`align, ${count(task.pairs.length)} tokenised en-es pairs`, (n) => alignStep(task, n)],
    ...[bitext, bitextSample("fr", size)].map(
      (sample): ThreadedJob => [
        `align, ${count(sample.pairs)} en-${sample.language} pairs of raw text`,
        (n) =>
          treegraft("align", "--bitext", sample.prefix, "--to", sample.language, "--threads", n),
      ],
    ),
    [`annotate, ${count(text.words)} words`, (n) => annotateStep(text.file, n)],
    [`transfer, ${count(bitext.pairs)} en-es pairs`, (n) => transferStep(bitext, n)],
    [
      "annotate their Spanish side with that model",
      (n) => annotateStep(`${bitext.prefix}.es`, n, `${bitext.prefix}.graft`),
    ],
  ];
  const rows = jobs.map(([job, step]) => {
    process.stderr.write(`${job}…\n`);
    const [one, many] = timeJobs([[step(1)], [step(threads)]], runs);
    return [job, one.seconds, many.seconds, `${(one.seconds / many.seconds).toFixed(2)}×`];
  });
  const header = ["Job", "Seconds, 1 thread", `Seconds, ${threads} threads`, "Gain"];
  yield `### Threads\n\n${formatTable(header, rows)}`;
};
