library.no-problem: There is no such problem in your library.
library.for-teachers: The library is for teachers. Sign in as one to open it.
library.overtaken: This problem has been changed since you opened it, perhaps in another tab.
library.note-copied: Copied from the bank
