// What the reader chose on the site, as page.js stores it. Without scripts or storage, the browser's settings hold.
function stored(key) {
  try {
    return JSON.parse(document.cookie.match(`precall[.]${key}=([^;]+)`)?.[1] ?? localStorage.getItem(`precall.${key}`));
  } catch {
    return null;
  }
}
