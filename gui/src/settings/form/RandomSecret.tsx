import { copy, Icon } from "../../components";
import { mask } from "../draft/changes";
import { randomKey } from "../draft/keys";
import { keepingFocus } from "../reveal";
import type { ControlProps } from "./Control";
import { SecretOrigin, useSecretInfo } from "./Secret";

/** A secret that the page makes. It shows until it is saved, and can be overwritten with a key that clients have already. */
export function RandomSecret({ setting: { field, value, saved, set }, input }: ControlProps) {
  const info = useSecretInfo(field);
  const renew = (
    <button type="button" className="button small" data-focus onClick={keepingFocus(() => set(randomKey()))}>
      Make a new key
    </button>
  );
  if (info?.editable === false || value === mask) {
    return (
      <div className="secret">
        <SecretOrigin info={info} />
        {info?.editable !== false && renew}
      </div>
    );
  }
  const key = String(value ?? "");
  return (
    <>
      <textarea
        {...input}
        className="key mono"
        rows={2}
        autoComplete="off"
        autoCapitalize="off"
        spellCheck={false}
        value={key}
        onChange={({ target }) => set(target.value.replace(/\s/g, "") || undefined)}
      />
      <div className="row">
        {key && (
          <button type="button" className="button small" onClick={() => copy(key)}>
            <Icon name="copy" size={14} /> Copy the key
          </button>
        )}
        {renew}
      </div>
      {key && (
        <p className="warning">
          Copy it now. It works once you have saved, and is never shown again after that.
          {saved === mask && " The old key then stops working."}
        </p>
      )}
    </>
  );
}
