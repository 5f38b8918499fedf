import type { ReactNode } from "react";
import { Dialog } from "../../components";

interface SaveStepProps {
  title: string;
  /** The label of the button that goes ahead. */
  verb: string;
  disabled: boolean;
  onProceed: () => void;
  onClose: () => void;
  children: ReactNode;
}

/** A dialog on the way to a save. Closing it keeps the draft. */
export function SaveStep({ title, verb, disabled, onProceed, onClose, children }: SaveStepProps) {
  const actions = (
    <>
      <button type="button" className="button" onClick={onClose}>
        Keep editing
      </button>
      <button type="button" className="button primary" disabled={disabled} onClick={onProceed}>
        {verb}
      </button>
    </>
  );
  return (
    <Dialog wide title={title} onClose={onClose} actions={actions}>
      {children}
    </Dialog>
  );
}
