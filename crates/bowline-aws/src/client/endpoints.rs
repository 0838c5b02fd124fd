//! Where requests go. A tenant gives only a region, and that cannot lead outside AWS's own services.

use std::{collections::BTreeMap, fmt};

use bowline_connect::base_url;
use bowline_runtime::{Halt, Result, text};

/// A variable of the operator's that is set and not empty.
pub(crate) fn variable(name: &str) -> Option<String> {
    Some(text::clean(&std::env::var(name).ok()?).to_owned()).filter(|value| !value.is_empty())
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Service {
    /// For people.
    pub(crate) name: &'static str,
    /// For signatures and policies.
    pub(crate) id: &'static str,
    /// Begins the header that names an action.
    pub(super) target: &'static str,
    host: &'static str,
    /// That of External Secrets, and then that of the SDKs.
    variables: [&'static str; 2],
}

impl Service {
    pub(crate) const SECRETS_MANAGER: Self = Self {
        name: "Secrets Manager",
        id: "secretsmanager",
        target: "secretsmanager",
        host: "secretsmanager",
        variables: ["AWS_SECRETSMANAGER_ENDPOINT", "AWS_ENDPOINT_URL_SECRETS_MANAGER"],
    };
    pub(crate) const PARAMETER_STORE: Self = Self {
        name: "Parameter Store",
        id: "ssm",
        target: "AmazonSSM",
        host: "ssm",
        variables: ["AWS_SSM_ENDPOINT", "AWS_ENDPOINT_URL_SSM"],
    };
    pub(crate) const STS: Self = Self {
        name: "STS",
        id: "sts",
        target: "",
        host: "sts",
        variables: ["AWS_STS_ENDPOINT", "AWS_ENDPOINT_URL_STS"],
    };
    pub(crate) const ECR: Self = Self {
        name: "ECR",
        id: "ecr",
        target: "AmazonEC2ContainerRegistry_V20150921",
        host: "api.ecr",
        variables: ["AWS_ECR_ENDPOINT", "AWS_ENDPOINT_URL_ECR"],
    };
    pub(crate) const ECR_PUBLIC: Self = Self {
        name: "ECR Public",
        id: "ecr-public",
        target: "SpencerFrontendService",
        host: "api.ecr-public",
        variables: ["AWS_ECR_PUBLIC_ENDPOINT", "AWS_ENDPOINT_URL_ECR_PUBLIC"],
    };
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Region(String);

impl Region {
    /// It becomes a part of a host's name, where such as `s3` or `s3-us-west-2` would name a bucket.
    pub(crate) fn parse(text: &str) -> Result<Self, &'static str> {
        let parts = Vec::from_iter(text::clean(text).split('-'));
        let is_word = |part: &&str| {
            (2..=12).contains(&part.len()) && part.bytes().all(|it| it.is_ascii_lowercase())
        };
        match parts[..] {
            [area, ref words @ .., number]
                if (area.len() == 2 || area == "eusc")
                    && is_word(&area)
                    && (1..=2).contains(&words.len())
                    && words.iter().all(is_word)
                    && (1..=2).contains(&number.len())
                    && number.bytes().all(|it| it.is_ascii_digit()) =>
            {
                Ok(Self(parts.join("-")))
            }
            _ => Err("write a region such as eu-west-1"),
        }
    }

    fn domain(&self) -> &'static str {
        const PARTITIONS: [(&str, &str); 6] = [
            ("cn-", "amazonaws.com.cn"),
            ("eusc-", "amazonaws.eu"),
            ("us-iso-", "c2s.ic.gov"),
            ("us-isob-", "sc2s.sgov.gov"),
            ("eu-isoe-", "cloud.adc-e.uk"),
            ("us-isof-", "csp.hci.ic.gov"),
        ];
        PARTITIONS
            .iter()
            .find(|(prefix, _)| self.0.starts_with(prefix))
            .map_or("amazonaws.com", |(_, domain)| domain)
    }
}

impl fmt::Display for Region {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// The operator's variables that name endpoints.
pub(crate) struct Endpoints(BTreeMap<&'static str, String>);

const ALL: &str = "AWS_ENDPOINT_URL";
const FIPS: &str = "AWS_USE_FIPS_ENDPOINT";

impl Endpoints {
    pub(crate) fn from_env() -> Self {
        let services = [
            Service::SECRETS_MANAGER,
            Service::PARAMETER_STORE,
            Service::STS,
            Service::ECR,
            Service::ECR_PUBLIC,
        ];
        let names = services.into_iter().flat_map(|service| service.variables).chain([ALL, FIPS]);
        Self(names.filter_map(|name| Some((name, variable(name)?))).collect())
    }

    pub(super) fn url(&self, service: Service, region: &Region) -> Result<String> {
        if let Some((name, url)) =
            service.variables.iter().chain([&ALL]).find_map(|name| self.0.get_key_value(name))
        {
            let url = base_url(url).ok_or_else(|| {
                Halt::invalid(
                    format_args!("Bowline's variable {name}"),
                    "write a URL with http or https",
                )
            })?;
            return Ok(url + "/");
        }
        let is_fips = self.0.get(FIPS).is_some_and(|it| text::switch(it) == Ok(true));
        let host = match service {
            // The usual endpoints of STS and Parameter Store in GovCloud are those for FIPS.
            Service::STS | Service::PARAMETER_STORE if region.0.starts_with("us-gov-") => {
                service.host.to_owned()
            }
            _ if is_fips => format!("{}-fips", service.host),
            _ => service.host.to_owned(),
        };
        Ok(format!("https://{host}.{region}.{}/", region.domain()))
    }
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;

    fn url(variables: &[(&'static str, &str)], service: Service, region: &str) -> String {
        let endpoints =
            Endpoints(variables.iter().map(|(name, value)| (*name, (*value).to_owned())).collect());
        endpoints.url(service, &Region::parse(region).unwrap()).unwrap()
    }

    #[test]
    fn the_most_particular_variable_names_the_endpoint_and_else_the_region() {
        let (manager, all) = (Service::SECRETS_MANAGER, (ALL, "http://all"));
        assert_eq!(
            url(&[], manager, " cn-north-1\n"),
            "https://secretsmanager.cn-north-1.amazonaws.com.cn/"
        );
        assert_eq!(
            url(&[(FIPS, "true")], Service::STS, "us-east-1"),
            "https://sts-fips.us-east-1.amazonaws.com/"
        );
        assert_eq!(
            url(&[all, ("AWS_SSM_ENDPOINT", "http://ssm")], manager, "us-gov-west-1"),
            "http://all/"
        );
        assert_eq!(
            url(&[all, ("AWS_SECRETSMANAGER_ENDPOINT", "http://own/")], manager, "eusc-de-east-1"),
            "http://own/"
        );
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn no_region_leads_to_a_host_of_somebody_elses(region in r"(us|s3|compute|example\.com[/#]|@)(-east|-website|\.s3|-){0,2}(-1|-1\.example|é|)") {
            if let Ok(parsed) = Region::parse(&region) {
                prop_assert!(region.starts_with("us-") && region.ends_with("-1") && !region.contains('.'), "{parsed}");
            }
        }
    }
}
