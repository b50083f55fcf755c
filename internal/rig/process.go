//go:build linux

package rig

import (
	"os"
	"os/exec"
	"syscall"
	"time"

	"github.com/prometheus/procfs"
)

// A process is a child that cannot outlive this one.
type process struct {
	cmd   *exec.Cmd
	ended chan struct{}
}

// start runs a command, as this user unless another is given.
func start(cmd *exec.Cmd, as *syscall.Credential) (*process, error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Credential: as, Pdeathsig: syscall.SIGKILL}
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	p := &process{cmd: cmd, ended: make(chan struct{})}
	go func() {
		defer close(p.ended)
		_ = cmd.Wait() // the outcome stays in cmd.ProcessState
	}()
	return p, nil
}

// PID returns the process's ID.
func (p *process) PID() int { return p.cmd.Process.Pid }

// end sends a signal, and waits until the process has gone.
func (p *process) end(signal syscall.Signal) {
	_ = p.cmd.Process.Signal(signal) // it may have gone already
	<-p.ended
}

// Usage is what some processes have used since they started.
type Usage struct {
	CPU        time.Duration // of them all
	PeakMemory uint64        // in bytes resident, of the largest
}

// Usage returns that of a process and its children.
func (p *process) Usage() (Usage, error) {
	return usageOf(func(stat procfs.ProcStat) bool { return stat.PID == p.PID() || stat.PPID == p.PID() })
}

// OwnUsage returns that of this process alone.
func OwnUsage() (Usage, error) {
	return usageOf(func(stat procfs.ProcStat) bool { return stat.PID == os.Getpid() })
}

func usageOf(counts func(procfs.ProcStat) bool) (Usage, error) {
	all, err := procfs.AllProcs()
	var total Usage
	for _, proc := range all {
		stat, err := proc.Stat()
		if err != nil || !counts(stat) {
			continue
		}
		total.CPU += time.Duration(stat.CPUTime() * float64(time.Second))
		if status, err := proc.NewStatus(); err == nil {
			total.PeakMemory = max(total.PeakMemory, status.VmHWM)
		}
	}
	return total, err
}
