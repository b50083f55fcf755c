account.no-name: Please give a name.
account.long-name: This name is too long. Please keep it to {{.most}} {{.most|character|characters}}.
account.bad-login: A login has 3 to 64 Latin letters or digits, with no spaces. It may also have . _ - + and @.
account.login-taken: Someone has this login already. Please choose another.
account.short-password: This password is too short. It needs at least {{.least}} {{.least|character|characters}}.
account.obvious-password: This password would be among the first that anyone tried. Try a few words that go together only for you.
account.wrong-password: That is not your password. Check the keyboard’s language and Caps Lock.
account.wrong-credentials: That login and password don’t go together. Check the keyboard’s language and Caps Lock.
account.too-many-tries: There have been too many wrong tries. Please wait {{.minutes}} min and try again.
account.suspended: This account is suspended. An administrator can restore it.
account.token-needs-browser: To make a token, sign in with your login and password.
account.no-login: Nobody has the login {{.login}}. Leave it out to get a link for each administrator.
account.no-password: This person comes in through a learning platform, and has no password here.
account.spent-link: This link has been used, has expired or was not copied whole. If you have used it, sign in; if not, ask for a new one.
account.bad-role: Only a teacher or an administrator who has a login can be given one of those roles.
account.not-yourself: You cannot suspend yourself or change your own role. Ask another administrator.
account.erase-staff: A teacher’s or an administrator’s account cannot be erased, since classes rest on it. It can be renamed and suspended.
account.erase-in-class: While you are in a class, your marks are kept. To have your account erased, ask your teacher or the administrator.
account.erase-shared: This student is also in a class that you don’t teach, so only an administrator can export or erase their data.
