package cli

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/spf13/pflag"

	"github.com/steptrace/steptrace/internal/message"
)

// flagFrom returns the value that a flag of serve takes from an environment.
func flagFrom(name string, environment map[string]string) (string, error) {
	a := &app{lang: message.English, getenv: func(variable string) string { return environment[variable] }}
	cmd := a.serveCommand()
	err := cmd.PreRunE(cmd, nil)
	return cmd.Flag(name).Value.String(), err
}

func TestEveryServeFlagHasItsVariableAndItsRowInTheManual(t *testing.T) {
	t.Parallel()
	manual, err := os.ReadFile("../../docs/admin/deployment.md")
	if err != nil {
		t.Fatal(err)
	}
	samples := []string{"https://tutor.example.org", "127.0.0.1:9090", "10.0.0.0/8", "7,70", "json", "DEBUG", "true", "false", "7", "7s"}
	(&app{lang: message.English}).serveCommand().Flags().VisitAll(func(flag *pflag.Flag) {
		row := regexp.MustCompile("(?m)^\\| `--" + flag.Name + "[ `][^|]*\\| `(STEPTRACE_\\w+)` \\|").FindSubmatch(manual)
		if row == nil {
			t.Errorf("docs/admin/deployment.md has no row for --%s and its variable", flag.Name)
			return
		}
		for _, sample := range samples {
			if got, err := flagFrom(flag.Name, map[string]string{string(row[1]): sample}); err == nil && got != flag.DefValue {
				return
			}
		}
		t.Errorf("%s does not set --%s to any of %q", row[1], flag.Name, samples)
	})
}

func TestServeFlagValues(t *testing.T) {
	t.Parallel()
	const refused = "refused"
	for name, cases := range map[string]map[string]string{
		"base-url": {
			"HTTPS://Tutor.Example.org:443/\r": "https://tutor.example.org", "http://[::1]:8080": "http://[::1]:8080",
			"tutor.example.org": refused, "https://example.org/tutor": refused, "https://me:hush@example.org": refused, "https://": refused,
		},
		"trusted-proxies": {"127.0.0.1, ::1 10.0.0.0/8,": "127.0.0.1/32 ::1/128 10.0.0.0/8", "localhost": refused, "*": refused},
		"session-rate":    {"0": "0,0", "0.5": "0.5,3", "10, 20": "10,20", "10,0": refused, "0,5": refused, "-1": refused, "NaN": refused, "Inf": refused},
		"metrics-addr":    {"0.0.0.0:9090": "0.0.0.0:9090", ":9090": refused, "9090": refused},
	} {
		variable := variableOf(&pflag.Flag{Name: name})
		for text, want := range cases {
			got, err := flagFrom(name, map[string]string{variable: text})
			if err != nil && strings.Contains(err.Error(), variable) && !strings.Contains(err.Error(), "hush") {
				got = refused
			}
			if got != want {
				t.Errorf("%s=%q gave %q, %v; want %q", variable, text, got, err, want)
			}
		}
	}
}
