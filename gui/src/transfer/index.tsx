import { useMemo, useState } from "react";
import { Card, Notice, PageHeader, Segmented } from "../components";
import { merge } from "../settings/draft/changes";
import { currentEditor, type Editor, fetchStored, reload, useEditor } from "../settings/draft/editor";
import { SaveBar } from "../settings/save/SaveBar";
import { WithEditor } from "../settings/WithEditor";
import { ExportedText, type Format, formats } from "./ExportedText";
import { Import } from "./Import";
import { MissingSecrets } from "./MissingSecrets";

export function TransferPage() {
  return (
    <>
      <PageHeader />
      <WithEditor>
        <MissingSecrets />
        <div className="transfer">
          <Export />
          <Import />
        </div>
        <SaveBar />
      </WithEditor>
    </>
  );
}

/** The newest stored settings, with the unsaved changes on top. */
function exported({ root, stored, draft, newest }: Editor) {
  return merge(root, stored.document, draft, newest.document, ({ mine }) => mine);
}

async function exportedNow() {
  const now = currentEditor();
  const newest = await fetchStored();
  void reload();
  if (newest.unreadable && !now.stored.unreadable)
    throw new Error(`The export is out of date: ${newest.source.reason}`);
  return exported(newest.unreadable ? now : { ...now, newest });
}

function Export() {
  const editor = useEditor();
  const { changes, stored } = editor;
  const config = useMemo(() => exported(editor), [editor]);
  const [format, setFormat] = useState<Format>(stored.source.kubernetes ? "manifest" : "yaml");
  const choices = (Object.keys(formats) as Format[]).map((each) => [each, formats[each].title] as const);
  const picker = (
    <Segmented label="Export as" choices={choices} value={format} onChange={(chosen) => setFormat(chosen)} />
  );
  return (
    <Card title="Export" aside={picker}>
      <div className="stack">
        <p className="muted">
          The export contains no secrets.{changes.length > 0 && <strong> It includes your unsaved changes.</strong>}
        </p>
        {stored.unreadable && (
          <Notice tone="warn">
            This is not what the file holds now, but the settings as this page last read them.
          </Notice>
        )}
        <ExportedText key={format} format={format} config={config} refresh={exportedNow} />
      </div>
    </Card>
  );
}
