import { type ReactNode, useId } from "react";
import { Icon } from "./Icon";

export type Tone = "neutral" | "info" | "good" | "warn" | "bad";

interface CardProps {
  title?: string;
  /** Makes the title a link. */
  href?: string;
  aside?: ReactNode;
  /** No padding, for a table. */
  flush?: boolean;
  children: ReactNode;
}

export function Card({ title, href, aside, flush, children }: CardProps) {
  const id = useId();
  return (
    <section className="card" aria-labelledby={title && id}>
      {title && (
        <header>
          <h2 id={id}>
            {href ? (
              <a className="plain" href={href}>
                {title}
              </a>
            ) : (
              title
            )}
          </h2>
          {aside}
        </header>
      )}
      <div className={flush ? "card-body flush" : "card-body"}>{children}</div>
    </section>
  );
}

export function Badge({ tone = "neutral", children }: { tone?: Tone; children: ReactNode }) {
  return (
    <span className="badge" data-tone={tone}>
      {children}
    </span>
  );
}

const noticeIcons = { neutral: "info", info: "info", good: "check", warn: "alert", bad: "alert" } as const;

export function Notice({ tone = "info", children }: { tone?: Tone; children: ReactNode }) {
  return (
    <div className="notice" data-tone={tone} role={tone === "bad" ? "alert" : undefined}>
      <Icon name={noticeIcons[tone]} />
      <div>{children}</div>
    </div>
  );
}
