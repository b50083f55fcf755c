// Package rig runs a whole installation on one Linux machine, for the load benchmark and
// the fault tests: real server processes, a PostgreSQL cluster of their own, a load
// balancer, and students who send their steps as the solving page does.
//
// Everything listens on loopback or in a private folder, and ends with the process that started it.
package rig
