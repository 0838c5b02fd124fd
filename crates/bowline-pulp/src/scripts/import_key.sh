gpg --batch --import /etc/pulp/keys/signing_service.gpg || exit
gpg --list-secret-keys --with-colons | sed -n 's/^fpr:*\([0-9A-F]*\):$/\1:6:/p' | gpg --import-ownertrust || exit
