//! Pulp, end to end. Only the tests in `real` run Pulp itself; elsewhere its pods are stand-ins.
//! Those on a `node` run the database and the Jobs of backups for real.
//!
//! No container image is run, and neither is pulp-operator or OpenShift. The stand-in kubelet runs each
//! pod's own commands on its rendered files, with programs from PyPI, conda-forge and Debian. So the
//! images must have `pulpcore-*`, `gpg` and `python3`, PostgreSQL's programs, or `redis-server` on
//! their `PATH`.
//!
//! | What | Was | With |
//! |---|---|---|
//! | The quick start: upload, back up, lose all but the backup's volume, restore, download | Run | pulpcore 3.123.1 and 3.49.0, PostgreSQL 15, Valkey 9.1 for Redis |
//! | An external database and cache, new logins, `verify-full` with a CA, the web front with and without TLS | Run | The same releases, PostgreSQL 18, nginx 1.31 |
//! | S3: upload, and download by a signed link | Run | The same releases and 3.73.0, rclone's S3 server |
//! | A login through LDAP over TLS, the collection signing service, fewer checksums | Run | The same releases, OpenLDAP 2.5, GnuPG |
//! | Failed and damaged backups, refused and interrupted restores, moves from PostgreSQL 15 to 18 and back, a new password | Run | PostgreSQL and the Jobs' scripts; a few rows and files stand in for Pulp |
//! | Azure, GCS, SSO, telemetry, `mount_trusted_ca`, `enable_debugging`, the other signing services, Ingress, load balancers | Only rendered | A real API server |
//! | Routes, and pods for OpenShift | Only rendered | A CRD in place of the API for routes, and Pod Security's `restricted` |
//! | Taking over | Only rendered | Objects of pulp-operator's shape |
//! | pulp-operator's samples: 18 are served, and `pulp-with-hpa.yaml` names no storage | Only rendered, but for backup and restore | A real API server |
//! | Red Hat's and Alpine's PostgreSQL, plugins beyond `pulp_file` | Not tried | |
//!
//! CI runs the newest pulpcore only; `BOWLINE_TEST_PULPCORE` chooses another. It also leaves out the
//! slow tests: pulp-operator's samples, which need `BOWLINE_TEST_REFERENCE`, and restores to other
//! servers, under a new name and over data that came late.
//!
//! The LDAP login runs if `BOWLINE_TEST_DEBIAN` names a folder with the packages that
//! `debian_ldap_programs` in `.ci/run` unpacks, and `python3` is 3.11.

#[path = "../support/mod.rs"]
mod support;

mod backup;
mod bad_input;
mod claim;
mod database;
mod edits;
mod features;
mod fixture;
mod install;
mod jobs;
mod node;
mod openshift;
mod real;
mod samples;
mod takeover;
