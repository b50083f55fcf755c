server.sign-in: Please sign in to do this.
server.forbidden: Your account is not allowed to do this.
server.bad-token: This access token is unknown, has expired or was revoked. Please get a new one.
server.cross-site: This request came from another site, so nothing was done. Open the tutor and try again from there.
server.no-page: There is nothing at this address.
server.method: This address does not take that kind of request.
server.bad-form: The form arrived damaged, so nothing was saved. Please send it again.
server.too-large: This is too large to accept, so nothing was saved. Please make it shorter.
server.too-frequent: That was too many requests at once, and this one was not saved. Wait a moment and try again.
server.not-saved: Not saved. Please try again in a moment.
server.unavailable: The tutor cannot answer just now. Your saved work is safe. Please try again in a moment.
server.fault: Something went wrong on our side, and this was not saved. Please try again.
server.newer-database: "This database was written by a newer steptrace: it is at migration {{.has}}, and this release knows {{.known}}. Nothing was changed. Run the newer release, or restore a backup."
server.not-utf8: The request is not in UTF-8, so nothing was done. Send it again in that encoding.
