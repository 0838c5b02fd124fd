#!/bin/sh
# Makes the certificates of this folder as people make theirs. They protect nothing, and are valid
# from 2020 to 2119. It needs faketime, and OpenSSL before 3.2, which still makes version 1.
set -eu
cd "$(dirname "$0")"
keys=$(mktemp -d)
openssl() { faketime 2020-01-01 openssl "$@"; }

ca() { # name, then the type of key and further options
    name=$1 && shift
    openssl req -x509 -days 36500 -nodes -subj "/CN=$name" -keyout "$keys/$name" -out "$name.crt" -newkey "$@"
}

issue() { # name, CA, key, extensions, then further options
    name=$1 issuer=$2 key=$3 && printf '%b' "$4" > "$keys/extensions" && shift 4
    [ -s "$keys/extensions" ] && set -- "$@" -extfile "$keys/extensions"
    openssl req -new -key "$key" -subj /CN=localhost |
        openssl x509 -req -days 36500 -CA "$issuer.crt" -CAkey "$keys/$issuer" -out "$name.crt" "$@"
}

ca ca rsa:2048
ca narrow-ca rsa:2048 -addext 'nameConstraints=critical,permitted;DNS:example.com'
ca p521-ca ec -pkeyopt ec_paramgen_curve:P-521
openssl genpkey -algorithm rsa -out rsa.key
openssl genpkey -algorithm ec -pkeyopt ec_paramgen_curve:P-521 -out p521.key

names=subjectAltName=DNS:localhost
openssl req -x509 -days 36500 -key rsa.key -subj /CN=localhost -addext $names -out self-signed.crt
issue plain ca rsa.key $names
issue version-1 ca rsa.key ''
issue calls-itself-a-ca ca rsa.key "$names\nbasicConstraints=critical,CA:TRUE"
issue other-names ca rsa.key subjectAltName=DNS:db.example.com,DNS:10.0.0.1
issue client ca rsa.key extendedKeyUsage=clientAuth
issue sha1 ca rsa.key $names -sha1
issue out-of-bounds narrow-ca rsa.key ''
issue p521 p521-ca p521.key $names
issue p521-sha512 p521-ca rsa.key $names -sha512
rm -r "$keys"
