import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { type Conflict, changes, edited, itemised, mask, merge, wording } from "../src/settings/draft/changes";
import { storedValue } from "../src/settings/draft/lists";
import { Field, type FormSchema } from "../src/settings/draft/schema";
import { at, type Tree } from "../src/settings/draft/tree";
import { replacedSecrets } from "../src/settings/draft/versions";

const read = (path: string) => readFileSync(new URL(path, import.meta.url), "utf8");
const form: FormSchema = JSON.parse(read("../../generated/gui/form.json"));
const root = new Field(form.schema, form.uiSchema);

function below(field: Field): Field[] {
  const children = field.isMap ? [field.child("a.b") ?? assert.fail()] : field.children;
  return children.flatMap((child) => [child, ...below(child)]);
}

test("the settings pages name no setting", () => {
  const keys = [...new Set(below(root).flatMap((field) => (field.parent?.isMap ? [] : field.key)))].join("|");
  // As a whole string, a part of a dotted path, a property or the key of an object.
  const naming = new RegExp(`["'\`](${keys})["'\`.]|\\w\\??\\.(${keys})\\b|[{,]\\s*(${keys})\\s*[:,}]`);
  for (const sample of ['at(draft, ["Pdus"])', "draft.MQTT", 'href("Gui.Port")', "const { Host } = x"]) {
    assert.match(sample, naming);
  }
  for (const folder of ["../src/settings/", "../src/transfer/"]) {
    const files = readdirSync(new URL(folder, import.meta.url), { recursive: true, encoding: "utf8" });
    const sources = files.filter((name) => /\.tsx?$/.test(name));
    assert.notEqual(sources.length, 0);
    for (const name of sources) {
      const code = read(folder + name).replace(/^import .*/gm, "");
      assert.equal(naming.exec(code)?.[0], undefined, name);
    }
  }
});

/** An entry of each map whose entries count even while they are empty. */
const entries = {
  ...Object.fromEntries(
    ["Pdus", "Equipment", "Automations", "Webhooks", "Notifications"].map((map) => [map, { "a.b": {} }]),
  ),
  Gui: { Users: { "a.b": {} }, Oidc: { GroupRoles: { "a.b": {} } } },
  Api: { Tokens: { "a.b": {} } },
  Capacity: { FeedPairs: { "a.b": {} } },
  Tariff: { Periods: { "a.b": {} }, Changes: { "a.b": { Periods: { "a.b": {} } } } },
};

test("editing any setting is one change, and taking it back restores the document", () => {
  const stored = { ...entries, Logging: {}, EnergyFlow: { Sites: [1] }, Typo: true };
  for (const { path } of below(root).filter(({ isLeaf }) => isLeaf)) {
    const draft = edited(root, stored, stored, path, "x");
    assert.deepEqual(changes(root, stored, draft), [{ path, before: undefined, after: "x" }]);
    assert.deepEqual(edited(root, stored, draft, path, undefined), stored);
  }
});

test("a key that JavaScript objects inherit is a name like any other", () => {
  for (const key of ["__proto__", "constructor"]) {
    assert.equal(JSON.stringify(edited(root, {}, {}, ["Pdus", key], {})), `{"Pdus":{"${key}":{}}}`);
  }
});

test("a merge keeps both sides' edits, and asks exactly where they clash", () => {
  const paths = below(root).flatMap(({ isLeaf, path }) => (isLeaf ? [path] : []));
  let seed = 1;
  const pick = (count: number) => {
    seed = (seed * 48271) % 2147483647;
    return seed % count;
  };
  const scramble = (from: Tree) =>
    paths.reduce((tree, path) => (pick(4) ? tree : edited(root, from, tree, path, pick(3) || undefined)), from);
  for (let round = 0; round < 50; round++) {
    const base = scramble(entries);
    const [mine, theirs] = [scramble(base), scramble(base)];
    const merged = merge(root, base, mine, theirs, () => "asked");
    for (const path of paths) {
      const [was, ours, other] = [base, mine, theirs].map((tree) => at(tree, path));
      const clash = ours !== was && other !== was && ours !== other;
      assert.equal(at(merged, path), clash ? "asked" : ours === was ? other : ours, path.join("."));
    }
  }
});

test("a PDU that one side removed and the other edited is one question", () => {
  const asked: Conflict[] = [];
  const pdu = { PollInterval: 5, ActionsEnabled: true };
  merge(root, { Pdus: { a: { PollInterval: 5 } } }, {}, { Pdus: { a: pdu } }, (conflict) => asked.push(conflict));
  assert.deepEqual(asked, [{ path: ["Pdus", "a"], mine: undefined, theirs: pdu }]);
});

test("a secret that was replaced behind its mask conflicts with a new one, and with removing its PDU", () => {
  const document = { Pdus: { "a.b": { Credentials: { Password: mask } } }, Api: { ApiKey: mask } };
  const versioned = (secretSeries: string, version: number) => ({
    document,
    secretSeries,
    secretVersions: { "Pdus.a.b.Credentials.Password": version, "Api.ApiKey": 1 },
  });
  const asked = (newer: ReturnType<typeof versioned>, mine: Tree) => {
    const paths: string[] = [];
    const replaced = replacedSecrets(versioned("first run", 2), newer).paths;
    merge(root, document, mine, document, ({ path }) => paths.push(path.join("/")), replaced);
    return paths;
  };
  const mine = { Api: { ApiKey: "new" } };
  assert.deepEqual(asked(versioned("first run", 2), mine), []);
  assert.deepEqual(asked(versioned("first run", 3), mine), ["Pdus/a.b"]);
  assert.deepEqual(asked(versioned("second run", 2), mine), ["Pdus/a.b", "Api/ApiKey"]);
  assert.deepEqual(asked(versioned("second run", 2), document), []);
});

test("a diff shows no secret", () => {
  const secrets = below(root).filter(({ schema }) => schema.writeOnly);
  assert.notEqual(secrets.length, 0);
  for (const field of [...secrets, undefined]) assert.doesNotMatch(wording(field, "hunter2"), /hunter2/);
  assert.equal(wording(root.find(["EmonCMS", "Url"]), "http://me:hunter2@emon/"), `http://me:${mask}@emon/`);
});

const steps = ["Automations", "night", "Steps"];
const withSteps = (...Steps: object[]) => ({ Automations: { night: { Steps } } });
const [off, wait, notify] = [{ Equipment: "db", Action: "off" }, { Wait: 5, Note: "unknown key" }, { Notify: "done" }];

test("the review names the item of a list that was edited, added or removed", () => {
  const review = (...edit: object[]) =>
    changes(root, withSteps(off, wait, notify), withSteps(...edit))
      .flatMap((change) => itemised(root, change))
      .map(({ path, before, after }) => [
        root.describe(path).replace("Automations › night › ", ""),
        ...[before, after].map((value) => wording(root.find(path), value)),
      ]);
  assert.deepEqual(review(off, { ...wait, Wait: 9 }, notify), [["Steps › Step 2 › Wait", "5 s", "9 s"]]);
  assert.deepEqual(review({ ...wait, Wait: 9 }, notify), [
    ["Steps › Step 1", "Equipment: db, Action: off", "not set"],
    ["Steps › Step 1 › Wait", "5 s", "9 s"],
  ]);
  assert.deepEqual(review(off, { WaitUntil: { Timeout: 3 } }, wait, notify), [
    ["Steps › Step 2", "not set", "Timeout: 3 s"],
  ]);
  const [first, second, third] = ["Equipment: db, Action: off", "Wait: 5 s, Note: a value", "Notify: done"];
  assert.deepEqual(review(notify, off, wait), [
    ["Steps", `1. ${first}\n2. ${second}\n3. ${third}`, `1. ${third}\n2. ${first}\n3. ${second}`],
  ]);
});

test("an edit of an item keeps the item, its unknown keys and its neighbours, and is undone after a move", () => {
  const stored = withSteps(off, wait, notify);
  assert.deepEqual(
    edited(root, stored, stored, [...steps, "1", "Wait"], 9),
    withSteps(off, { ...wait, Wait: 9 }, notify),
  );
  assert.deepEqual(edited(root, stored, stored, [...steps, "2", "Notify"], undefined), withSteps(off, wait, {}));
  const moved = withSteps({ ...wait, Wait: 9 }, off, { Wait: 1 }, notify);
  const waits = ["0", "1", "2"].map((index) => storedValue(stored, moved, [...steps, index, "Wait"]));
  assert.deepEqual(waits, [5, undefined, undefined]);
});

test("a merge joins edits of different items, and never joins two edits of one item or of a shifted list", () => {
  const merged = (mine: object[], theirs: object[]) =>
    at(
      merge(root, withSteps(off, wait), withSteps(...mine), withSteps(...theirs), ({ path }) => `asked ${path.at(-1)}`),
      steps,
    );
  const [on, longer] = [
    { ...off, Action: "on" },
    { ...wait, Wait: 9 },
  ];
  assert.deepEqual(merged([on, wait], [off, longer]), [on, longer]);
  assert.deepEqual(merged([on, wait], [{ ...off, Equipment: "nas" }, longer]), ["asked 0", longer]);
  for (const theirs of [[wait, off], [wait], [off, wait, notify], [wait, notify]]) {
    assert.equal(merged([on, wait], theirs), "asked Steps");
  }
});
