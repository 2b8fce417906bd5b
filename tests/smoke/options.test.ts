import { expect, it } from "vitest";
import { readOptions } from "../../tools/smoke/options.ts";

it.each([
  ["http://foundry.example:30000", "http://foundry.example:30000/"],
  ["https://foundry.example/vtt/", "https://foundry.example/vtt/"],
  ["https://foundry.example/vtt/join?x=1", "https://foundry.example/vtt/"],
  ["https://foundry.example/game", "https://foundry.example/"],
  ["https://foundry.example/endgame", "https://foundry.example/endgame/"],
])("takes %s for the Foundry at %s", (given, url) => {
  expect(readOptions(["--url", given, "--user", "GM"], {})).toMatchObject({ url, password: "", disposable: false });
});

it("takes the password from the command line, else from the environment", () => {
  const [args, env] = [["--url", "http://foundry.example", "--user", "GM"], { QUINTE_SMOKE_PASSWORD: "set" }];
  expect(readOptions(args, env).password).toBe("set");
  expect(readOptions([...args, "--password", "given"], env).password).toBe("given");
});

it.each([
  ["--user GM", "--url is required"],
  ["--url http://foundry.example", "--user is required"],
  ["--url foundry.example:30000 --user GM", "starts with http://"],
  ["--url http://foundry.example --user GM --timeout soon", "--timeout must be"],
  ["--url http://foundry.example --user GM --force", "Unknown option --force"],
])("refuses %s", (line, complaint) => {
  expect(() => readOptions(line.split(" "), {})).toThrow(complaint);
});
