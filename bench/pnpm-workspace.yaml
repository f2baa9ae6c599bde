# This file makes bench/ a project of its own, so that the workspace above it never installs the peers.
packages: []
