import { useState } from "react";
import type { SecretInfo } from "../../../../generated/ts/api";
import { Icon } from "../../components";
import { mask } from "../draft/changes";
import { useEditor } from "../draft/editor";
import type { Field } from "../draft/schema";
import { dotted } from "../draft/tree";
import { keepingFocus } from "../reveal";
import type { ControlProps } from "./Control";

export const useSecretInfo = (field: Field) =>
  useEditor().stored.source.secrets.find(({ path }) => path === dotted(field.path));

/** Says where a stored secret is set. */
export function SecretOrigin({ info }: { info?: SecretInfo }) {
  return (
    <p>
      <Icon name="lock" size={14} /> {info ? `Set in ${info.origin}` : "Set"}
      {info?.editable === false && <span className="muted">. Change it there.</span>}
    </p>
  );
}

/** A write-only value: the page knows that it is set and where, never what it is. */
export function Secret({ setting: { field, value, saved, set, undo }, input }: ControlProps) {
  const info = useSecretInfo(field);
  const [replacing, setReplacing] = useState(false);
  const [visible, setVisible] = useState(false);
  const isStored = saved === mask;

  if (isStored && value === undefined) return <p className="secret muted">Cleared when you save.</p>;
  if (info?.editable === false || (isStored && value === mask && !replacing)) {
    return (
      <div className="secret">
        <SecretOrigin info={info} />
        {info?.editable !== false && (
          <div className="row">
            <button
              type="button"
              className="button small"
              data-focus
              aria-label={`Replace ${field.title}`}
              onClick={() => setReplacing(true)}
            >
              Replace
            </button>
            <button
              type="button"
              className="button small"
              aria-label={`Clear ${field.title}`}
              onClick={keepingFocus(() => set(undefined))}
            >
              Clear
            </button>
          </div>
        )}
      </div>
    );
  }

  return (
    <div className="text-input">
      <input
        {...input}
        type={visible ? "text" : "password"}
        autoComplete="new-password"
        spellCheck={false}
        // biome-ignore lint/a11y/noAutofocus: it takes the place of the button that had the focus
        autoFocus={replacing}
        value={value === mask ? "" : String(value ?? "")}
        placeholder={isStored ? "Leave empty to keep it" : undefined}
        onFocus={() => setReplacing(true)}
        onBlur={() => setReplacing(false)}
        onChange={({ target }) => (target.value ? set(target.value) : undo())}
      />
      <button
        type="button"
        className="button quiet small"
        aria-label={`${visible ? "Hide" : "Show"} ${field.title}`}
        onMouseDown={(event) => event.preventDefault()}
        onClick={() => setVisible(!visible)}
      >
        {visible ? "Hide" : "Show"}
      </button>
    </div>
  );
}
