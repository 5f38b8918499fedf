import { copy, Icon, Notice } from "../../components";
import { mask } from "../draft/changes";
import { useEditor } from "../draft/editor";
import { dotted } from "../draft/tree";

/** The last look at the keys that the page has made. Every save passes it, so that none is lost unseen. */
export function NewKeys() {
  const { root, changes } = useEditor();
  const made = changes.filter(({ path, after }) => after && after !== mask && root.find(path)?.hints.random);
  if (made.length === 0) return null;
  const one = made.length === 1;
  return (
    <Notice tone="warn">
      <strong>Copy {one ? "this key" : "these keys"} before you save.</strong> {one ? "It is" : "They are"} never shown
      again.
      <ul className="new-keys" aria-label="New keys">
        {made.map(({ path, after }) => (
          <li key={dotted(path)}>
            <span className="breakable">{path.at(-2)}</span>
            <code className="mono">{String(after)}</code>
            <button
              type="button"
              className="button small"
              aria-label={`Copy the key of ${path.at(-2)}`}
              onClick={() => copy(String(after))}
            >
              <Icon name="copy" size={14} /> Copy
            </button>
          </li>
        ))}
      </ul>
    </Notice>
  );
}
