package engine

import (
	"io/fs"
	"os"
	"path"
	"testing"
	"testing/fstest"
)

func TestTheFingerprintFollowsTheCodeAndNotItsTests(t *testing.T) {
	of := func(code, test string) string {
		return fingerprintOf(fstest.MapFS{"judge/judge.go": {Data: []byte(code)}, "judge/judge_test.go": {Data: []byte(test)}})
	}
	if of("a", "a") == of("b", "a") || of("a", "a") != of("a", "b") {
		t.Errorf("as it was: %s; with other code: %s; with other tests: %s", of("a", "a"), of("b", "a"), of("a", "b"))
	}
}

func TestTheFingerprintCoversEveryPackage(t *testing.T) {
	err := fs.WalkDir(os.DirFS("."), ".", func(name string, _ fs.DirEntry, err error) error {
		isCode, isLaws := path.Ext(name) == ".go" && path.Dir(name) != ".", path.Ext(name) == ".yaml" && path.Dir(name) == "law"
		if _, missing := fs.Stat(sources, name); missing != nil && (isCode || isLaws) {
			t.Errorf("%s is not embedded", name)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}
