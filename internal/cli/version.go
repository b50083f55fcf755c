package cli

import "runtime/debug"

// release is set by the linker alone: -ldflags "-X github.com/steptrace/steptrace/internal/cli.release=v1.0.0".
var release string

// version is the release, else the module's version as the Go tool recorded it.
func version() string {
	if release != "" {
		return release
	}
	if build, ok := debug.ReadBuildInfo(); ok && build.Main.Version != "" {
		return build.Main.Version
	}
	return "(devel)"
}
