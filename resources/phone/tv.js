// The table screen in a TV's browser. It is ES5, since those browsers are old and are never updated.
(function () {
  /** @typedef {{length: number | null, elapsed: number, running: boolean, warning: number}} Clock */
  /** @typedef {{tag: string, picture: string, timer: Clock | null, colours: Record<string, string>, words: Record<string, string>}} Shown */

  var RETRY_MS = 1000;
  var PATIENCE_MS = 25000;

  var code = location.pathname.split("/")[1];
  var token = keptToken();
  var picture = /** @type {HTMLImageElement} */ (part("picture"));
  var version = "";
  var tag = "";
  var readAt = 0;
  /** @type {Shown | null} */
  var shown = null;

  /** @param {string} id */
  function part(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
  }

  function keptToken() {
    var made = "";
    var bytes = crypto.getRandomValues(new Uint8Array(16));
    var place;
    for (place = 0; place < bytes.length; place++) made += (256 + bytes[place]).toString(16).slice(1);
    try {
      made = localStorage.getItem("tv") || made;
      localStorage.setItem("tv", made);
    } catch (_) {
      // With no storage, it is a new TV after each reload.
    }
    return made;
  }

  function poll() {
    var request = new XMLHttpRequest();
    request.open("GET", "/tv");
    request.timeout = PATIENCE_MS;
    request.setRequestHeader("X-Code", code);
    request.setRequestHeader("X-Token", token);
    if (tag) request.setRequestHeader("X-Tag", tag);
    request.onload = function () {
      answered(request);
    };
    request.onerror = request.ontimeout = function () {
      retry(shown ? shown.words.lost : "");
    };
    request.send();
  }

  /** @param {XMLHttpRequest} request */
  function answered(request) {
    var theirs = request.getResponseHeader("X-Version") || "";
    if (version && theirs !== version) return location.reload();
    version = theirs;
    if (request.status >= 400) return retry(JSON.parse(request.responseText).refused);
    part("trouble").textContent = "";
    if (request.status === 204) return poll();
    show(JSON.parse(request.responseText), Date.now() - 1000 * Number(request.getResponseHeader("X-Age")));
  }

  /**
   * @param {Shown} next
   * @param {number} at When its timer was read.
   */
  function show(next, at) {
    function done() {
      shown = next;
      tag = next.tag;
      readAt = at;
      picture.alt = next.words.picture;
      picture.style.visibility = "visible";
      drawTimer();
      setTimeout(poll, 60);
    }
    if (tag && shown && shown.picture === next.picture) return done();
    picture.onload = done;
    picture.onerror = function () {
      tag = "";
      setTimeout(poll, 100);
    };
    picture.src = "/" + code + "/picture/" + next.picture + "?" + Date.now();
  }

  /** @param {string} words */
  function retry(words) {
    part("trouble").textContent = words;
    tag = "";
    setTimeout(poll, RETRY_MS);
  }

  /** @param {number} seconds */
  function reading(seconds) {
    var hours = Math.floor(seconds / 3600);
    var minutes = Math.floor(seconds / 60) % 60;
    return (
      (hours ? hours + ":" + ("0" + minutes).slice(-2) : minutes) + ":" + ("0" + (seconds % 60)).slice(-2)
    );
  }

  function drawTimer() {
    var timer = shown && shown.timer;
    part("timer").style.display = timer ? "block" : "none";
    if (!shown || !timer) return;
    var colours = shown.colours;
    var elapsed = timer.elapsed + (timer.running ? Math.max(0, Date.now() - readAt) / 1000 : 0);
    var left = timer.length ? Math.max(0, timer.length - elapsed) : Infinity;
    var text = left ? reading(timer.length ? Math.ceil(left) : Math.floor(elapsed)) : shown.words.over;
    part("digits").textContent = text;
    part("digits").className = text.length > 5 ? "long" : "";
    part("digits").style.color = colours[left ? (left <= timer.warning ? "gold_text" : "text") : "bad"];
    part("bar").style.display = timer.length ? "block" : "none";
    part("bar").style.background = colours[left ? "raised" : "bad"];
    part("left").style.background = colours[timer.running ? "gold" : "muted"];
    part("left").style.width = (timer.length ? (100 * left) / timer.length : 0) + "%";
  }

  setInterval(drawTimer, 200);
  poll();
})();
