// The failed tests of a JSON report, in brief. A log that is cut to its last lines must still name them.
import path from "node:path";
import { stripVTControlCharacters } from "node:util";
import type { JSONReport, JSONReportSpec, JSONReportSuite } from "@playwright/test/reporter";

interface VitestReport {
  testResults: {
    name: string;
    assertionResults: { fullName: string; status: string; failureMessages: string[] | null }[];
  }[];
}

const CAUSE_LENGTH = 300;

function fault(name: string, cause = ""): string {
  const brief = stripVTControlCharacters(cause).replace(/\s+/g, " ").trim().slice(0, CAUSE_LENGTH);
  return brief ? `${name}\n  ${brief}` : name;
}

export function vitestFaults(json: string, root: string): string[] {
  return (JSON.parse(json) as VitestReport).testResults.flatMap(({ name, assertionResults }) =>
    assertionResults
      .filter(({ status }) => status !== "passed")
      .map(({ fullName, failureMessages }) => fault(`${path.relative(root, name)} ${fullName}`, failureMessages?.[0])),
  );
}

function specsOf({ specs, suites = [] }: JSONReportSuite): JSONReportSpec[] {
  return [...specs, ...suites.flatMap(specsOf)];
}

export function playwrightFaults(json: string): string[] {
  return (JSON.parse(json) as JSONReport).suites.flatMap(specsOf).flatMap(({ file, line, title, tests }) =>
    tests
      .filter(({ status }) => status !== "expected")
      .map(({ projectName, results }) => {
        const errors = results.flatMap((result) => result.errors);
        // A timeout has no place of its own: the step that it cut short has.
        const { message, location } = errors.find((error) => error.location) ?? errors[0] ?? {};
        const place = location ? `${path.basename(location.file)}:${location.line} ` : "";
        return fault(`[${projectName}] ${file}:${line} ${title}`, message && place + message);
      }),
  );
}
