package spec

// The limits of a problem file. Each is checked before it can cost much.
const (
	MaxBytes        = 2 << 20   // in the file
	MaxDepth        = 16        // of lists and maps inside each other
	MaxEntries      = 5000      // in one list or map, such as the quantities or the formulas
	MaxValues       = 100_000   // entries in all lists and maps together
	MaxMatrix       = 12        // rows or columns of a matrix that is not a vector
	MaxData         = 50        // numbers in a list of data
	MaxTasks        = 26        // parts that are tasks, answers or choices
	MaxOptions      = 26        // in a choice, one for each letter
	MaxKeyBytes     = 400       // in one key
	MaxAliasedBytes = 256 << 10 // that all YAML aliases together may repeat
	MaxPictureBytes = 1 << 20   // in the picture
)

// These limits only stop files that are nothing like a problem.
const (
	maxPunctuation = 3 * MaxValues // signs that may each become a token, which costs the lexer 300 bytes
	maxEntryTokens = 4 * MaxDepth  // in one entry: tags and anchors nest as brackets do
	maxInnerKeys   = 200           // in an indented map below a section, where the format has a handful
)
