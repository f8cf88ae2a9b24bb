// The compact board, for an iframe in somebody's post.

const SNIPPET_HEIGHT = 520;

/** Any frame counts, whatever its link says, so that another site can never show the Check view as its own. */
export function isEmbedded() {
  return window.top !== window || new URLSearchParams(location.hash.slice(1)).get("embed") === "1";
}

/**
 * Returns the whole address of a link.
 * @param {string} link
 */
export function addressOf(link) {
  return `${location.origin}${location.pathname}#${link}`;
}

/**
 * Returns the HTML that embeds a link.
 * @param {string} link
 */
export function snippetOf(link) {
  const source = addressOf(`${link}&embed=1`).replaceAll("&", "&amp;").replaceAll('"', "%22");
  return `<iframe src="${source}" title="Foothold" width="100%" height="${SNIPPET_HEIGHT}" style="border:0" loading="lazy"></iframe>`;
}
