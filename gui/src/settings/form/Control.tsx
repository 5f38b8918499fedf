import { type AriaAttributes, useId, useState } from "react";
import { at, same } from "../draft/tree";
import { NameList, Names } from "./names";
import { RandomSecret } from "./RandomSecret";
import { Secret } from "./Secret";
import type { SettingState } from "./useSetting";

export interface ControlProps {
  setting: SettingState;
  /** What names and describes the input. */
  input: AriaAttributes & { id?: string };
  /** What applies while the setting is unset, where the schema cannot know. */
  hint?: string;
}

/** The input that suits a setting's schema. Going back to what was saved leaves no change behind. */
export function Control({ setting, input, hint }: ControlProps) {
  const { schema, hints } = setting.field;
  const props = { setting, hint, input: { ...input, "aria-invalid": Boolean(setting.error) } };
  if (hints.random) return <RandomSecret {...props} />;
  if (hints.secret) return <Secret {...props} />;
  if (setting.field.parent?.hints.multiline) return <LongText {...props} />;
  if (schema.type === "boolean") return <Switch {...props} />;
  if (schema.type === "array" && hints.refers) return <NameList {...props} />;
  if (schema.type === "array") return at(schema, ["items", "enum"]) ? <Choices {...props} /> : <Lines {...props} />;
  if (schema.type === "number") return <Decimal {...props} />;
  return schema.enum ? <Choice {...props} /> : <Text {...props} />;
}

const verbatim = { autoComplete: "off", autoCapitalize: "off", spellCheck: false };

function Text({ setting: { field, value, saved, set }, input, hint }: ControlProps) {
  const { unit, keepsEmpty, default: fallback = "" } = field.hints;
  const refers = field.hints.refers ?? field.parent?.hints.refers;
  const names = useId();
  const numeric = field.schema.type === "integer";
  function change(text: string) {
    if (text === "") set(saved === "" ? "" : undefined);
    else set(numeric && /^\s*-?\d{1,15}\s*$/.test(text) ? Number(text) : text);
  }
  return (
    <div className={numeric ? "text-input numeric" : "text-input"}>
      <input
        {...input}
        {...verbatim}
        type="text"
        inputMode={numeric ? "numeric" : undefined}
        list={refers && names}
        value={String(value ?? "")}
        placeholder={keepsEmpty && value === "" ? "" : (hint ?? String(fallback))}
        onChange={(event) => change(event.target.value)}
      />
      {unit && <span className="muted">{unit}</span>}
      {refers && <Names id={names} refers={refers} value={String(value ?? "")} />}
    </div>
  );
}

function Decimal({ setting: { field, value, set }, input }: ControlProps) {
  // What is typed stays as it is, or 0.05 could never get past 0.0.
  const [typed, setTyped] = useState("");
  const parsed = (text: string) => (/^\s*-?(\d+\.?\d*|\.\d+)\s*$/.test(text) ? Number(text) : text || undefined);
  function change(text: string) {
    setTyped(text);
    set(parsed(text));
  }
  // No inputMode, since a phone's decimal keypad may lack the minus sign and the point.
  return (
    <div className="text-input numeric">
      <input
        {...input}
        {...verbatim}
        type="text"
        value={parsed(typed) === value ? typed : String(value ?? "")}
        placeholder={String(field.hints.default ?? "")}
        onChange={(event) => change(event.target.value)}
      />
      {field.hints.unit && <span className="muted">{field.hints.unit}</span>}
    </div>
  );
}

/** Emptying it leaves empty text, since unset would remove the map's entry. */
function LongText({ setting: { value, set }, input }: ControlProps) {
  return (
    <textarea
      {...input}
      {...verbatim}
      className="long-text"
      rows={14}
      wrap="off"
      value={String(value ?? "")}
      onChange={(event) => set(event.target.value)}
    />
  );
}

function Switch({ setting: { field, value, saved, set }, input }: ControlProps) {
  const effective = (raw: unknown) => (raw ?? field.hints.default) === true;
  const on = effective(value);
  return (
    <input
      {...input}
      type="checkbox"
      role="switch"
      className="switch"
      checked={on}
      aria-checked={on}
      onChange={() => set(effective(saved) === !on ? saved : !on)}
    />
  );
}

function Choice({ setting: { field, value, saved, set }, input }: ControlProps) {
  const chosen = String(value ?? "");
  const choices = new Set([...(field.schema.enum ?? []).map(String), chosen].filter(Boolean));
  return (
    <select {...input} value={chosen} onChange={(event) => set(event.target.value || (saved === "" ? "" : undefined))}>
      <option value="">{field.ui["ui:placeholder"] ?? "Not set"}</option>
      {[...choices].map((choice) => (
        <option key={choice}>{choice}</option>
      ))}
    </select>
  );
}

const texts = (list: unknown) => (Array.isArray(list) ? list.map(String) : []);

function Choices({ setting: { field, value, saved, set }, input }: ControlProps) {
  const effective = (raw: unknown) => texts(raw ?? field.hints.default);
  const chosen = effective(value);
  function toggle(choice: string) {
    const next = chosen.includes(choice) ? chosen.filter((other) => other !== choice) : [...chosen, choice];
    set(same(next.toSorted(), effective(saved).toSorted()) ? saved : next);
  }
  return (
    <fieldset {...input} className="choices">
      {[...new Set([...texts(at(field.schema, ["items", "enum"])), ...chosen])].map((choice) => (
        <label key={choice}>
          <input type="checkbox" checked={chosen.includes(choice)} onChange={() => toggle(choice)} /> {choice}
        </label>
      ))}
    </fieldset>
  );
}

function Lines({ setting: { field, value, saved, set }, input }: ControlProps) {
  // Blank lines and outer spaces are no part of the value, but must survive being typed.
  const [typed, setTyped] = useState("");
  const itemsOf = (text: string) => text.split("\n").flatMap((line) => line.trim() || []);
  function change(text: string) {
    const items = itemsOf(text);
    setTyped(text);
    set(items.length > 0 || same(saved, []) ? items : undefined);
  }
  return (
    <textarea
      {...input}
      {...verbatim}
      rows={3}
      value={same(itemsOf(typed), texts(value)) ? typed : texts(value).join("\n")}
      placeholder={texts(field.hints.default).join("\n") || "One on each line"}
      onChange={(event) => change(event.target.value)}
    />
  );
}
