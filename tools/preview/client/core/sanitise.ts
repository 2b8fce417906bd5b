import DOMPurify from "dompurify";

const words = (text: string): string[] => text.trim().split(/\s+/);

// A subset of what Foundry's server lets through: no script, style, svg or event handler.
const ALLOWED_TAGS = words(`
  header main section article aside nav footer div address h1 h2 h3 h4 h5 h6 hr br p blockquote summary details span
  code pre a label abbr cite mark q small time var kbd samp dfn sub sup strong em b i u s del ins ol ul li dl dd dt
  menu table thead tbody tfoot tr th td col colgroup caption form input select option optgroup button datalist fieldset
  legend meter progress textarea output figure figcaption img`);
const ALLOWED_ATTR = words(`
  class id title style draggable tabindex dir hidden inert role lang href name target rel disabled type value open src
  alt width height checked placeholder min max step readonly required for selected label multiple colspan rowspan`);

export function sanitise(html: string): string {
  return html.includes("<") ? DOMPurify.sanitize(html, { ALLOWED_TAGS, ALLOWED_ATTR }) : html;
}
