import "./styles/index.css";
import { messageOf } from "../shared/data.ts";
import { tabId } from "./core/connection.ts";
import { host } from "./core/host.ts";
import { scriptedFaces } from "./core/roll.ts";
import { launch } from "./launch.ts";
import { h } from "./ui/dom.ts";
import { joinScreen, type TableInfo } from "./ui/join.ts";
import { label } from "./ui/labels.ts";
import { readSeat } from "./ui/seat.ts";

async function start(): Promise<void> {
  const seat = readSeat();
  host.lang = document.documentElement.lang = seat.lang;
  document.body.classList.add(`theme-${seat.theme}`);
  const table = (await (await fetch("/table.json")).json()) as TableInfo;
  const seated = table.users.some(({ name }) => name === seat.user);
  document.title = `${seated ? seat.user : label("preview")} · ${table.title}`;
  if (seated) await launch(seat);
  else document.body.prepend(joinScreen(table, seat));
}

// For the test harness alone.
Object.assign(window, { previewTable: { tabId, scriptedFaces } });

start().then(
  () => (document.body.dataset.state = "ready"),
  (error: unknown) => {
    console.error(error);
    document.body.prepend(h("p", { id: "failure", role: "alert" }, messageOf(error)));
    document.body.dataset.state = "failed";
  },
);
