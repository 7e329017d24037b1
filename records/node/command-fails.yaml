format: 1
id: node.command-fails
title: '{{ got("subject") ?? "A command" }} fails on this node'
owner: admin
fallback: true
retry: elsewhere
basis: reproduced
cause: >-
  It says "{{ got("value") ?? "nothing" }}", and jobs need what it talks to.
symptoms:
  - fact: failed.command
    means: usually
remedies:
  - id: read-the-logs
    action: Run it by hand, and read the kernel log and its daemon's log from that moment.
    basis: inferred
phrasings: [nvidia-smi fails on one node]
examples:
  - name: an error that no record knows
    input: |
      $ culprit check
      the command nvidia-smi fails: exit status 255
    expect: likely
    says: [nvidia-smi fails, exit status 255]
  - name: a known cause goes first
    input: |
      $ munge -n -o /dev/null
      munge: Error: Failed to access "/run/munge/munge.socket.2": No such file or directory (Did you start munged?)
      $ culprit check
      the command munge fails: munge: Error: Failed to access "/run/munge/munge.socket.2": No such file or directory
    expect: outranked
