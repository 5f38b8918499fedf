import { useState } from "react";
import type { RackOutlet } from "../../../generated/ts/api";
import { commandNames } from "../actions";
import { Dialog, toast } from "../components";
import { outletTarget, refusal, reportFailure, type Switching, send } from "./commands";
import { ConfirmOutlet } from "./confirmations";
import { isUndone } from "./managed";
import { isPowered } from "./state";

const forms = [
  { action: "on", delayed: "delayedOn", delay: "onDelay", title: "On" },
  { action: "off", delayed: "delayedOff", delay: "offDelay", title: "Off" },
  { action: "reboot", delayed: "delayedReboot", delay: "rebootDelay", title: "Reboot" },
] as const;

const outcomes = { on: "turns on", off: "turns off", reboot: "reboots" };

type Form = (typeof forms)[number];

interface Props {
  outlet: RackOutlet;
  pdu: string;
  controllable: boolean;
}

export const hasDelayedCommands = ({ actions }: RackOutlet) => forms.some(({ delayed }) => actions.includes(delayed));

/** The part of an outlet's dialog that is left for a user who may switch it but not edit it. */
export function DelayedDialog({ onClose, ...props }: Props & { onClose(): void }) {
  const { outlet, pdu } = props;
  return (
    <Dialog title={`${outlet.name}, outlet ${outlet.number} on ${pdu}`} onClose={onClose}>
      <ul className="ruled inset">
        <DelayedCommands {...props} />
      </ul>
    </Dialog>
  );
}

/** The commands that the PDU carries out after its stored delay, as one item of a list. */
export function DelayedCommands({ outlet, pdu, controllable }: Props) {
  const [asked, setAsked] = useState<Form>();
  const offered = forms.filter(({ delayed }) => outlet.actions.includes(delayed));
  if (offered.length === 0) return null;

  const wait = ({ delay }: Form) => (outlet[delay] === undefined ? "after its delay" : `in ${outlet[delay]} s`);
  const submit = (action: string, done: string) =>
    send(outletTarget(outlet), action).then(
      () => toast(done),
      (error) => reportFailure(outlet.name, error),
    );
  const start = (form: Form) => submit(form.delayed, `${outlet.name} ${outcomes[form.action]} ${wait(form)}.`);
  const button = (title: string, like: Switching, onClick: () => void) => {
    const why = refusal(outlet, controllable, like);
    return (
      <button key={title} type="button" className="button small" disabled={!!why} title={why} onClick={onClick}>
        {title}
      </button>
    );
  };
  return (
    <li>
      <fieldset className="delayed bare">
        <legend>Switch after the saved delay</legend>
        {offered.map((form) =>
          button(outlet[form.delay] === undefined ? form.title : `${form.title} ${wait(form)}`, form.action, () =>
            form.action === "on" && !isUndone(outlet, "on") ? start(form) : setAsked(form),
          ),
        )}
        {outlet.actions.includes("cancel") &&
          // A lock treats a cancel that leaves the outlet without power like an off.
          button(commandNames.cancel, isPowered(outlet) ? "on" : "off", () =>
            submit("cancel", `No command is waiting for ${outlet.name} now.`),
          )}
      </fieldset>
      {asked && (
        <ConfirmOutlet
          outlet={outlet}
          pdu={pdu}
          controllable={controllable}
          action={asked.action}
          delayed={{ wait: wait(asked), start: () => start(asked) }}
          onClose={() => setAsked(undefined)}
        />
      )}
    </li>
  );
}
