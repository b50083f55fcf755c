// Hands the browser back to the platform: with what was picked, or with word that registration is over.

const form = document.querySelector("form");
if (form) form.submit();
else (opener ?? parent).postMessage({ subject: "org.imsglobal.lti.close" }, "*");
