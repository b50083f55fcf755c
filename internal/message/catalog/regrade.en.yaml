regrade.nothing-chosen: Tick at least one problem to regrade.
regrade.overtaken: A problem has changed again since the preview, so nothing was regraded. Here is the preview as it is now.
