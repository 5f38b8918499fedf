import { useEffect } from "react";
import { PageHeader } from "../components";
import { settingHref } from "../route";
import { useLiveChecks } from "./draft/checks";
import { useEditor } from "./draft/editor";
import type { Field } from "./draft/schema";
import { isWithin } from "./draft/tree";
import { Section } from "./form/Section";
import { OverridesSection } from "./overrides/OverridesSection";
import { reveal } from "./reveal";
import { SaveBar } from "./save/SaveBar";
import { WithEditor } from "./WithEditor";

/** Shows the section that holds the dotted path, with that setting in focus. */
export function SettingsPage({ path }: { path: string }) {
  return (
    <>
      <PageHeader />
      <WithEditor>
        <Sections path={path} />
        <SaveBar />
      </WithEditor>
    </>
  );
}

function Sections({ path }: { path: string }) {
  const { root } = useEditor();
  useLiveChecks();
  useEffect(() => reveal(path), [path]);
  const section = root.children.find(({ key }) => isWithin(path, key)) ?? root.children[0];
  if (!section) return null;
  return (
    <div className="settings">
      <SectionMenu current={section} />
      {section.hints.table ? (
        <OverridesSection key={path} section={section} target={path} />
      ) : (
        <Section key={section.key} field={section} />
      )}
    </div>
  );
}

function SectionMenu({ current }: { current: Field }) {
  const { root, groups, changes } = useEditor();
  const changed = new Set(changes.map(({ path }) => path[0]));
  useEffect(() => {
    document.getElementById(`menu-${current.key}`)?.scrollIntoView({ block: "nearest", inline: "center" });
  }, [current.key]);
  return (
    <nav className="settings-menu" aria-label="Sections">
      {groups.map(({ title, sections }) => (
        <div key={title}>
          <p className="menu-title">{title}</p>
          {sections.map((key) => (
            <a key={key} id={`menu-${key}`} href={settingHref(key)} aria-current={key === current.key || undefined}>
              {root.child(key)?.title}
              {changed.has(key) && <span className="dot" data-tone="warn" role="img" aria-label="(changed)" />}
            </a>
          ))}
        </div>
      ))}
    </nav>
  );
}
