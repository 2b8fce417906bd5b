// `npm run smoke`: exits with 0 if all holds, 1 if something fails, and 2 if the suite could not start.
import { chromium } from "@playwright/test";
import { UsageError } from "../cli/command.ts";
import { BROWSER_FLAGS, ensureBrowser } from "../test/browser.ts";
import { readOptions, USAGE } from "./options.ts";
import { firstLine } from "./report.ts";
import { runSmoke } from "./run.ts";

async function main(args: string[]): Promise<number> {
  if (args.includes("--help")) {
    console.log(`${USAGE}\nSee docs/dev/smoke-test.md.`);
    return 0;
  }
  const options = readOptions(args, process.env);
  const browser = await chromium.launch({
    executablePath: ensureBrowser(),
    // The flag lets the processor draw the canvas.
    args: [...BROWSER_FLAGS, "--enable-unsafe-swiftshader"],
    headless: !options.headed,
  });
  try {
    const { failures } = await runSmoke(browser, options, console.log);
    return failures > 0 ? 1 : 0;
  } finally {
    await browser.close();
  }
}

try {
  process.exitCode = await main(process.argv.slice(2));
} catch (error) {
  console.error(error instanceof UsageError ? `${error.message}\nUsage: ${USAGE}` : firstLine(error));
  process.exitCode = 2;
}
