//! From the settings of a store or a generator to who asks which server.

use bowline_runtime::{
    Halt, Password, Result,
    text::{self, given},
};
use bowline_secrets::{References, SecretKey, ServiceAccountRef};

use crate::{
    client::{
        login::{Credential, Jwt, Login, Role, Secrecy},
        path::ApiPath,
        session::Identity,
        transport::{Endpoint, server_url},
    },
    spec::{AppRole, Auth, JwtAuth, KubernetesAuth, PasswordAuth, Vault},
};

/// `within` leads from the settings of `refs` to `vault`, and ends in a dot unless it is empty.
pub(crate) async fn read(
    vault: &Vault,
    refs: &References<'_>,
    within: &'static str,
) -> Result<Identity> {
    let reader = Reader { refs, within };
    let server = server_url(&vault.server).map_err(|problem| reader.invalid("server", problem))?;
    let auth = vault.auth.as_ref().ok_or_else(|| reader.no_method())?;
    let ca = refs.ca(&reader.field("caProvider"), &vault.ca_bundle, &vault.ca_provider).await?;
    let mut endpoint = Endpoint {
        server,
        namespace: given(&vault.namespace).map(str::to_owned),
        auth_namespace: auth.namespace.clone(),
        headers: vault.headers.clone().unwrap_or_default(),
        ca_pem: ca.map(|pem| String::from_utf8_lossy(&pem).into_owned()),
        client_pem: match vault.tls.as_ref().map(|tls| (&tls.cert_secret_ref, &tls.key_secret_ref))
        {
            None | Some((None, None)) => None,
            Some((Some(chain), Some(key))) => Some(
                reader
                    .certificate([("tls.certSecretRef", chain), ("tls.keySecretRef", key)])
                    .await?,
            ),
            Some(_) => {
                return Err(reader.invalid("tls", "give both certSecretRef and keySecretRef"));
            }
        },
        reads_own_writes: vault.read_your_writes == Some(true),
    };
    if vault.forward_inconsistent == Some(true) {
        endpoint
            .headers
            .insert("X-Vault-Inconsistent".to_owned(), "forward-active-node".to_owned());
    }
    let credential = reader.credential(auth, &mut endpoint).await?;
    Ok(Identity { endpoint, credential })
}

struct Reader<'a> {
    refs: &'a References<'a>,
    within: &'static str,
}

impl Reader<'_> {
    fn field(&self, field: &str) -> String {
        format!("{}{field}", self.within)
    }

    fn invalid(&self, field: &str, problem: impl std::fmt::Display) -> Halt {
        self.refs.invalid(self.field(field), problem)
    }

    fn no_method(&self) -> Halt {
        self.invalid("auth", "use tokenSecretRef, appRole, kubernetes, ldap, userPass, jwt or cert")
    }

    fn mount(&self, field: &str, path: &Option<String>, default: &str) -> Result<ApiPath> {
        ApiPath::parse(given(path).unwrap_or(default))
            .map_err(|problem| self.invalid(field, problem))
    }

    async fn text(&self, field: &str, from: &SecretKey, default_key: &str) -> Result<Password> {
        self.refs.text(&self.field(field), from, default_key).await
    }

    async fn certificate(
        &self,
        [(chain_field, chain), (key_field, key)]: [(&str, &SecretKey); 2],
    ) -> Result<(String, String)> {
        let (chain, key) = (
            self.text(chain_field, chain, "tls.crt").await?,
            self.text(key_field, key, "tls.key").await?,
        );
        Ok((chain.expose().to_owned(), key.expose().to_owned()))
    }

    /// The methods come in the order of External Secrets.
    async fn credential(&self, auth: &Auth, endpoint: &mut Endpoint) -> Result<Credential> {
        Ok(Credential::Login(match auth {
            Auth { token_secret_ref: Some(token), .. } => {
                return self
                    .text("auth.tokenSecretRef", token, "token")
                    .await
                    .map(Credential::Token);
            }
            Auth { app_role: Some(auth), .. } => self.app_role(auth, endpoint).await?,
            Auth { kubernetes: Some(auth), .. } => self.kubernetes(auth).await?,
            Auth { ldap: Some(auth), .. } => {
                self.password("auth.ldap", "ldap", auth, endpoint).await?
            }
            Auth { user_pass: Some(auth), .. } => {
                self.password("auth.userPass", "userpass", auth, endpoint).await?
            }
            Auth { jwt: Some(auth), .. } => self.jwt(auth).await?,
            Auth { cert: Some(auth), .. } => {
                let parts = [
                    ("auth.cert.clientCert", &auth.client_cert),
                    ("auth.cert.secretRef", &auth.secret_ref),
                ];
                endpoint.client_pem = Some(self.certificate(parts).await?);
                Login::Certificate {
                    mount: self.mount("auth.cert.path", &auth.path, "cert")?,
                    role: given(&auth.vault_role).map(str::to_owned),
                }
            }
            _ => return Err(self.no_method()),
        }))
    }

    async fn app_role(&self, auth: &AppRole, endpoint: &Endpoint) -> Result<Login> {
        let id = match (given(&auth.role_id), &auth.role_ref) {
            (Some(id), _) => text::clean(id).into(),
            (None, Some(from)) => self.text("auth.appRole.roleRef", from, "role-id").await?,
            (None, None) => return Err(self.invalid("auth.appRole", "give roleId or roleRef")),
        };
        let role = Role::new(endpoint, self.mount("auth.appRole.path", &auth.path, "approle")?, id);
        let secret = self.text("auth.appRole.secretRef", &auth.secret_ref, "secret-id").await?;
        Ok(Login::Counted { secrecy: Secrecy::SecretId, role, secret })
    }

    async fn password(
        &self,
        field: &str,
        default_mount: &str,
        auth: &PasswordAuth,
        endpoint: &Endpoint,
    ) -> Result<Login> {
        let name = text::clean(&auth.username);
        if ApiPath::parse(name).is_err() || name.contains('/') {
            return Err(
                self.invalid(&format!("{field}.username"), "write a user's name, without '/'")
            );
        }
        let role = Role::new(
            endpoint,
            self.mount(&format!("{field}.path"), &auth.path, default_mount)?,
            name.into(),
        );
        let secret = self
            .refs
            .password(&self.field(&format!("{field}.secretRef")), &auth.secret_ref, "password")
            .await?;
        Ok(Login::Counted { secrecy: Secrecy::Password, role, secret })
    }

    async fn kubernetes(&self, auth: &KubernetesAuth) -> Result<Login> {
        let jwt = match (&auth.service_account_ref, &auth.secret_ref) {
            (Some(account), _) => {
                self.requested("auth.kubernetes.serviceAccountRef", account, &[]).await?
            }
            (None, Some(from)) => {
                Jwt::Stored(self.text("auth.kubernetes.secretRef", from, "token").await?)
            }
            (None, None) => Jwt::Requested {
                account: self.refs.own_account(&self.field("auth.kubernetes")).await?,
                audiences: Vec::new(),
            },
        };
        Ok(Login::Jwt {
            mount: self.mount("auth.kubernetes.mountPath", &auth.mount_path, "kubernetes")?,
            role: auth.role.clone(),
            jwt,
        })
    }

    async fn jwt(&self, auth: &JwtAuth) -> Result<Login> {
        let jwt = match (&auth.secret_ref, &auth.kubernetes_service_account_token) {
            (Some(from), _) => Jwt::Stored(self.text("auth.jwt.secretRef", from, "token").await?),
            (None, Some(token)) => {
                let audiences = token.audiences.clone().unwrap_or_else(|| vec!["vault".to_owned()]);
                self.requested(
                    "auth.jwt.kubernetesServiceAccountToken.serviceAccountRef",
                    &token.service_account_ref,
                    &audiences,
                )
                .await?
            }
            (None, None) => {
                return Err(
                    self.invalid("auth.jwt", "give secretRef or kubernetesServiceAccountToken")
                );
            }
        };
        let role = text::clean(given(&auth.role).unwrap_or_default()).to_owned();
        Ok(Login::Jwt { mount: self.mount("auth.jwt.path", &auth.path, "jwt")?, role, jwt })
    }

    async fn requested(
        &self,
        field: &str,
        account: &ServiceAccountRef,
        more_audiences: &[String],
    ) -> Result<Jwt> {
        let audiences = account.audiences.iter().flatten().chain(more_audiences).cloned().collect();
        Ok(Jwt::Requested {
            account: self.refs.account(&self.field(field), account).await?.0,
            audiences,
        })
    }
}
