// Release builds the archives of a release, and their checksums.
//
//	go run ./internal/release [-out FOLDER] [-for SYSTEM/ARCH,…] VERSION
//
// Run it from the root of the module. The same source and toolchain give the same bytes.
package main

import (
	"context"
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"os/signal"
	"path"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/steptrace/steptrace/internal/licences"
)

const everyTarget = "linux/amd64,linux/arm64,darwin/amd64,darwin/arm64,windows/amd64,windows/arm64"

func main() {
	out := flag.String("out", "dist", "folder for the archives")
	targets := flag.String("for", everyTarget, "systems to build for")
	flag.Parse()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := release(ctx, flag.Arg(0), *out, strings.Split(*targets, ","))
	if stop(); err != nil {
		fmt.Fprintln(os.Stderr, "release:", err)
		os.Exit(1)
	}
}

var versionPattern = regexp.MustCompile(`^v\d+\.\d+\.\d+(-[0-9A-Za-z.-]+)?$`)

func release(ctx context.Context, version, out string, targets []string) error {
	if !versionPattern.MatchString(version) {
		return errors.New("give a version such as v1.0.0, after any flags")
	}
	papers, err := readPapers()
	if err != nil {
		return fmt.Errorf("run it from the root of the module: %w", err)
	}
	if err := os.MkdirAll(out, 0o755); err != nil {
		return err
	}
	var sums strings.Builder
	for _, target := range targets {
		system, arch, _ := strings.Cut(target, "/")
		binary, err := build(ctx, version, system, arch)
		if err != nil {
			return fmt.Errorf("building for %s: %w", target, err)
		}
		folder := fmt.Sprintf("steptrace-%s-%s-%s", version, system, arch)
		name, program, pack := folder+".tar.gz", "steptrace", packTar
		if system == "windows" {
			name, program, pack = folder+".zip", "steptrace.exe", packZip
		}
		archive, err := pack(folder, append([]file{{program, 0o755, binary}}, papers...))
		if err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(out, name), archive, 0o644); err != nil {
			return err
		}
		fmt.Println(filepath.Join(out, name))
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(archive), name)
	}
	return os.WriteFile(filepath.Join(out, "SHA256SUMS"), []byte(sums.String()), 0o644)
}

// readPapers returns what goes beside the program: the README, the manual that it links to, the unit
// that the manual installs, and the licences.
func readPapers() ([]file, error) {
	papers := []file{{"LICENCES.txt", 0o644, []byte(licences.Text)}}
	for _, root := range []string{"README.md", "LICENSE", "docs", "deploy/steptrace.service"} {
		err := fs.WalkDir(os.DirFS("."), root, func(name string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() || path.Ext(name) == ".go" {
				return err
			}
			data, err := os.ReadFile(name)
			papers = append(papers, file{name, 0o644, data})
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return papers, nil
}

func build(ctx context.Context, version, system, arch string) ([]byte, error) {
	dir, err := os.MkdirTemp("", "steptrace-release")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	binary := filepath.Join(dir, "steptrace")
	cmd := exec.CommandContext(ctx, "go", "build", "-trimpath", "-o", binary,
		"-ldflags", "-s -w -X github.com/steptrace/steptrace/internal/cli.release="+version, "./cmd/steptrace")
	cmd.Env, cmd.Stderr = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+system, "GOARCH="+arch), os.Stderr
	if err := cmd.Run(); err != nil {
		return nil, err
	}
	return os.ReadFile(binary)
}
