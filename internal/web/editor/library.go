package editor

import (
	"io"
	"net/http"
	"path"
	"slices"
	"strconv"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school/library"
	"github.com/steptrace/steptrace/internal/web/kit"
	"github.com/steptrace/steptrace/internal/web/view"
)

func problemOf(r *http.Request) library.ID { return library.ID(r.PathValue("problem")) }

// versionOf returns the number of the edition that the address asks for, or 0 for the latest work.
func versionOf(r *http.Request) int {
	number, _ := strconv.Atoi(r.URL.Query().Get("version"))
	return number
}

func (p pages) list(w http.ResponseWriter, r *http.Request) error {
	all, err := p.library.All(r.Context(), kit.User(r.Context()))
	if err != nil {
		return err
	}
	archived := slices.DeleteFunc(slices.Clone(all), func(p library.Problem) bool { return !p.Archived })
	current := slices.DeleteFunc(all, func(p library.Problem) bool { return p.Archived })
	return view.Render(w, r, http.StatusOK, listPage(current, archived))
}

func (p pages) archive(w http.ResponseWriter, r *http.Request) error {
	if err := p.library.Archive(r.Context(), kit.User(r.Context()), problemOf(r), !r.PostForm.Has("restore")); err != nil {
		return err
	}
	http.Redirect(w, r, libraryURL, http.StatusSeeOther)
	return nil
}

func (p pages) bank(w http.ResponseWriter, r *http.Request) error {
	return view.Render(w, r, http.StatusOK, bankPage(p.library.Bank()))
}

func (p pages) copyFromBank(w http.ResponseWriter, r *http.Request) error {
	problem, err := p.library.CopyFromBank(r.Context(), kit.User(r.Context()), r.PostFormValue("name"))
	if err != nil {
		return err
	}
	http.Redirect(w, r, problemURL(problem.ID), http.StatusSeeOther)
	return nil
}

func (pages) importForm(w http.ResponseWriter, r *http.Request) error {
	return view.Render(w, r, http.StatusOK, importPage(nil, nil))
}

func (p pages) importFiles(w http.ResponseWriter, r *http.Request) error {
	files, err := uploads(r, "files")
	if err != nil {
		return err
	}
	results, err := p.library.Import(r.Context(), kit.User(r.Context()), files)
	if err != nil {
		status, why := kit.Report(r.Context(), err)
		return view.Render(w, r, status, importPage(results, why))
	}
	return view.Render(w, r, http.StatusOK, importPage(results, nil))
}

// tally counts what an import took and what it refused.
func tally(results []library.Imported) message.Phrase {
	taken := len(slices.DeleteFunc(slices.Clone(results), func(r library.Imported) bool { return r.Refusal != nil }))
	return message.New("moodle.summary").With("taken", strconv.Itoa(taken)).With("refused", strconv.Itoa(len(results)-taken))
}

// uploads returns the files of a field, which the route has bounded.
func uploads(r *http.Request, field string) ([]library.File, error) {
	if r.MultipartForm == nil {
		return nil, nil
	}
	var files []library.File
	for _, header := range r.MultipartForm.File[field] {
		file, err := header.Open()
		if err != nil {
			return nil, err
		}
		data, err := io.ReadAll(file)
		_ = file.Close() // it was only read
		if err != nil {
			return nil, err
		}
		files = append(files, library.File{Name: header.Filename, Data: data})
	}
	return files, nil
}

func (p pages) export(w http.ResponseWriter, r *http.Request) error {
	file, err := p.library.Export(r.Context(), kit.User(r.Context()), problemOf(r), versionOf(r))
	if err == nil {
		download(w, file)
	}
	return err
}

func (p pages) exportAll(w http.ResponseWriter, r *http.Request) error {
	file, err := p.library.ExportAll(r.Context(), kit.User(r.Context()))
	if err == nil {
		download(w, file)
	}
	return err
}

func download(w http.ResponseWriter, file library.File) {
	mediaType := "application/yaml"
	if path.Ext(file.Name) == ".zip" {
		mediaType = "application/zip"
	}
	kit.SetDownload(w, file.Name, mediaType)
	_, _ = w.Write(file.Data) // it fails only if the client has left
}
