import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import react from "@vitejs/plugin-react";
import { gzipSync } from "fflate";
import { defineConfig, type Plugin } from "vite";

const notices = "licenses.txt";

/** Replaces text files by NAME.gz. Unlike Node's zlib, fflate gives the same bytes on every machine. */
function pack(): Plugin {
  return {
    name: "pack",
    writeBundle({ dir = "" }) {
      for (const name of readdirSync(dir).filter((file) => /\.(js|css|txt)$/.test(file))) {
        const path = join(dir, name);
        let content = readFileSync(path, "utf8");
        if (name === notices) {
          // Vite lists only the packages that scripts import.
          content += `\n## Inter\n\n${readFileSync("node_modules/@fontsource-variable/inter/LICENSE", "utf8")}`;
        }
        writeFileSync(`${path}.gz`, gzipSync(Buffer.from(content), { level: 9, mtime: 0 }));
        rmSync(path);
      }
    },
  };
}

export default defineConfig({
  base: "./",
  plugins: [react(), pack()],
  build: {
    assetsInlineLimit: 0, // the content security policy forbids data: URLs
    chunkSizeWarningLimit: 1000,
    cssCodeSplit: false,
    license: { fileName: notices },
    modulePreload: false,
    reportCompressedSize: false,
    rolldownOptions: {
      // No chunk may import app.js: under an address with user:password@, the browser would run it a second time.
      preserveEntrySignatures: "strict",
      // With the hash, a page that was opened before an update cannot load a part of the new version.
      output: {
        entryFileNames: "app.js",
        chunkFileNames: ({ isDynamicEntry }) => `${isDynamicEntry ? "[name]" : "shared"}-[hash].js`,
        assetFileNames: "[name][extname]",
      },
    },
  },
});
