// Package soak runs five bridges through a seeded schedule of faults, and judges
// what they publish, serve and write. The judges are here, and the run is TestSoak.
package soak

import "time"

// tooOld is the 30 s for which the bridge trusts a reading or a command, with
// room for a busy machine to deliver it.
const tooOld = 45 * time.Second

// clock is the layout of times in findings, for looking them up in the bridges' logs.
const clock = "15:04:05.000"
