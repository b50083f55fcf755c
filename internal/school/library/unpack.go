package library

import (
	"archive/zip"
	"bytes"
	"io"
	"path"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/steptrace/steptrace/internal/author/moodle"
	"github.com/steptrace/steptrace/internal/charset"
	"github.com/steptrace/steptrace/internal/load"
	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
)

// unpack replaces each ZIP archive by the files in it that could be problems, exports or pictures.
// Their names stay in memory, and never reach a disk.
func unpack(uploads []File) ([]File, error) {
	var files []File
	room := int64(MaxImportBytes)
	for _, upload := range uploads {
		if !strings.EqualFold(path.Ext(upload.Name), ".zip") {
			files = append(files, upload)
			continue
		}
		broken := school.Invalid.Because(message.New("library.bad-archive").With("file", upload.Name))
		archive, err := zip.NewReader(bytes.NewReader(upload.Data), int64(len(upload.Data)))
		if err != nil {
			return nil, broken
		}
		encoding := encodingOf(archive)
		for _, entry := range archive.File {
			name := entryName(entry, encoding)
			if !isWanted(name) {
				continue
			}
			data, err := readEntry(entry, room+1)
			if err != nil {
				return nil, broken
			}
			const overhead = 4 << 10 // so that empty files count too
			if room -= int64(len(data)) + overhead; room < 0 {
				return nil, school.TooLarge.Because(message.New("library.large-archive").With("limit", strconv.Itoa(MaxImportBytes>>20)))
			}
			files = append(files, File{path.Join(upload.Name, name), data})
		}
	}
	return files, nil
}

// encodingOf returns that of an archive's names. Windows writes Russian ones in a code page.
func encodingOf(archive *zip.Reader) charset.Encoding {
	var names []byte
	for _, entry := range archive.File {
		if entry.NonUTF8 {
			names = append(names, entry.Name+" "...)
		}
	}
	return charset.Detect(names, message.Russian)
}

// entryName reads the names that Windows writes too, with backslashes.
func entryName(entry *zip.File, encoding charset.Encoding) string {
	name := entry.Name
	if entry.NonUTF8 {
		name = strings.ToValidUTF8(encoding.Decode([]byte(name)), "\uFFFD")
	}
	return strings.ReplaceAll(name, `\`, "/")
}

func isWanted(name string) bool {
	isLeftOver := func(step string) bool { return step != "." && strings.HasPrefix(step, ".") || step == "__MACOSX" }
	isPicture := slices.Contains([]string{".svg", ".png"}, strings.ToLower(path.Ext(name)))
	return (isPicture || load.IsProblemFile(name) || moodle.IsExport(name)) && !slices.ContainsFunc(strings.Split(name, "/"), isLeftOver)
}

func readEntry(entry *zip.File, limit int64) ([]byte, error) {
	r, err := entry.Open()
	if err != nil {
		return nil, err
	}
	defer r.Close()
	return io.ReadAll(io.LimitReader(r, limit))
}

// sameName compares the names of files as Windows and macOS do.
func sameName(a, b string) bool { return strings.EqualFold(norm.NFC.String(a), norm.NFC.String(b)) }
