// Prints the bytes that pass between Chromium and a bridge on this machine until a page shows its data.
// `make bench` runs it.
import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { pipeline } from "node:stream";
import { chromium, type Request } from "playwright-core";

const [port, route, outlets, username = "", password = ""] = process.argv.slice(2);
const watched = 5_000;

const sockets: Socket[] = [];
const transferred = () => sockets.reduce((sum, socket) => sum + socket.bytesRead + socket.bytesWritten, 0);
const proxy = createServer((socket) => {
  sockets.push(socket);
  pipeline(socket, connect(Number(port), "127.0.0.1"), socket, () => socket.destroy());
}).listen(0, "127.0.0.1");
await once(proxy, "listening");

// Chromium offers 127.0.0.1 better compression than it does a bridge on a LAN.
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM,
  args: ["--host-resolver-rules=MAP bridge.test 127.0.0.1, MAP * ~NOTFOUND"],
});
try {
  const viewport = { width: 1360, height: 860 };
  const page = await browser.newPage({ viewport, httpCredentials: { username, password }, locale: "en-US" });
  const pending = new Set<Request>();
  page.on("request", (request) => request.resourceType() !== "eventsource" && pending.add(request));
  page.on("requestfinished", (request) => pending.delete(request));
  page.on("requestfailed", (request) => pending.delete(request));

  await page.goto(`http://bridge.test:${(proxy.address() as AddressInfo).port}/#/${route}`);
  const total = `${Number(outlets).toLocaleString("en-US")} outlets`;
  await page.getByText(total).first().waitFor();
  await page
    .locator("main tbody tr", { hasText: /\d\s?k?W/ })
    .first()
    .waitFor();
  // Charts ask for their data once they are on the page.
  await Promise.all([...pending].map(async (request) => (await request.response())?.finished()));
  const shown = transferred();

  await page.waitForTimeout(watched);
  console.log(JSON.stringify({ shown, perSecond: ((transferred() - shown) * 1000) / watched }));
} finally {
  await browser.close();
  proxy.close();
}
