const circle = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18z";

const paths = {
  alert: "M12 4 2.5 20h19zM12 10v4M12 17v.1",
  audit: "M6 3h12v18H6zM9.5 8h5M9.5 12h5M9.5 16h3",
  automations: `${circle}M10 8.5v7l5.5-3.5z`,
  check: "m5 12.5 4.5 4.5L19 7.5",
  clock: `${circle}M12 7.5V12l3 2`,
  close: "M6 6l12 12M18 6 6 18",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  diagnostics: "M3 12h4l3-8 4 16 3-8h4",
  down: "m6 9 6 6 6-6",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  edit: "M4 20l1-4L16 5l3 3L8 19zM14 7l3 3",
  energy: "M13 3 5 13.5h6L10 21l9-11h-6.5z",
  equipment: "M4 4h16v7H4zM4 13h16v7H4zM8 7.5v.1M8 16.5v.1M13 7.5h3M13 16.5h3",
  flow: "M3 4v16M21 3v6M21 15v6M3 9c9 0 9-3 18-3M3 15c9 0 9 3 18 3",
  info: `${circle}M12 11v5M12 8v.1`,
  left: "m15 6-6 6 6 6",
  lock: "M5 11h14v9H5zM8 11V8a4 4 0 0 1 8 0v3",
  logout: "M10 4H5v16h5M10 12h10M16 8l4 4-4 4",
  minus: "M5 12h14",
  more: "M4 7h16M4 12h16M4 17h16",
  moon: "M20 14.5A8.5 8.5 0 1 1 9.5 4 7 7 0 0 0 20 14.5z",
  outlets: "M9 3v5M15 3v5M6 8h12v3a6 6 0 0 1-12 0zM12 17v4",
  overview: "M4 4h7v9H4zM15 4h5v5h-5zM15 13h5v7h-5zM4 17h7v3H4z",
  paths: "M3 12h5c4 0 3-6 7-6h6M8 12c4 0 3 6 7 6h6M18 3l3 3-3 3M18 15l3 3-3 3",
  plus: "M12 5v14M5 12h14",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  reboot: "M20 12a8 8 0 1 1-2.6-5.9L20 8.5M20 3.5v5h-5",
  right: "m9 6 6 6-6 6",
  search: "M11 4a7 7 0 1 0 0 14 7 7 0 0 0 0-14zM16 16l5 5",
  settings: "M4 7h9M17 7h3M4 17h3M11 17h9M15 5a2 2 0 1 0 0 4 2 2 0 0 0 0-4zM9 15a2 2 0 1 0 0 4 2 2 0 0 0 0-4z",
  sun: "M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.4 1.4M17.6 17.6 19 19M5 19l1.4-1.4M17.6 6.4 19 5",
  system: "M3 5h18v11H3zM9 20h6M12 16v4",
  transfer: "M8 20V5M4 9l4-4 4 4M16 4v15M12 15l4 4 4-4",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  up: "m6 15 6-6 6 6",
};

export type IconName = keyof typeof paths;

export function Icon({ name, size = 16 }: { name: IconName; size?: number }) {
  return (
    <svg className="icon" width={size} height={size} viewBox="0 0 24 24" aria-hidden="true">
      <path
        d={paths[name]}
        fill="none"
        stroke="currentColor"
        strokeWidth="1.8"
        strokeLinecap="round"
        strokeLinejoin="round"
      />
    </svg>
  );
}
