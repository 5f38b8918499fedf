import { Notice } from "../components";
import { useEnding } from "../live";
import { unsaved } from "./unsaved";

/** Shows the way back in after the sign-in has ended or the web interface has moved. */
export function EndingNotice() {
  const ending = useEnding();
  const edited = unsaved.use();
  if (!ending) return null;
  const { movedToPort, movedToScheme, signInAgain } = ending;
  const here = new URL(location.pathname + location.hash, location.origin);
  if (movedToPort || movedToScheme) {
    // An address leaves out the usual port of its scheme, but the bridge stays on that port.
    const port = movedToPort ?? (here.port || (here.protocol === "https:" ? 443 : 80));
    here.protocol = movedToScheme ?? here.protocol;
    here.port = String(port);
    return (
      <Notice tone="warn">
        <p role="alert">
          <strong>
            This page has moved to <a href={here.href}>{movedToScheme ? here.origin : `port ${port}`}</a>.
          </strong>{" "}
          A container or proxy in front of the bridge needs the new {movedToScheme ? "address" : "port"} too.{" "}
          {signInAgain}
        </p>
      </Notice>
    );
  }
  return (
    <Notice tone="warn">
      <div className="row ending">
        <p role="alert">
          <strong>{signInAgain ? "You have changed the sign-in." : "Your sign-in has ended."}</strong> {signInAgain}{" "}
          {edited && "Your unsaved changes stay in this tab. Sign in from a new one, and then come back."}
        </p>
        {edited ? (
          <a className="button small primary push" href={here.href} target="_blank" rel="noreferrer">
            Sign in
          </a>
        ) : (
          <button type="button" className="button small primary push" onClick={() => location.reload()}>
            Sign in
          </button>
        )}
      </div>
    </Notice>
  );
}
