# The nightly audit as a KubeRay job. Set the image (Python 3.14 and its headers, g++, and this repository in /app
# with `pip install ".[cluster]"`) and the claim, a volume that every node can write and that holds the input, the
# models and the runs. Make the token with
#   kubectl create secret generic clintrace-ray --from-literal=auth_token="$(openssl rand -hex 32)"
apiVersion: v1
kind: ConfigMap
metadata:
  name: clintrace-ray-home
data:
  ray_bootstrap_config.yaml: "{}"  # keeps Ray from asking cloud metadata addresses
---
apiVersion: ray.io/v1
kind: RayJob
metadata:
  name: clintrace-nightly
spec:
  entrypoint: /app/jobs/nightly_audit.sh /shared/notes.parquet /shared/runs --config cluster --workers 4
  shutdownAfterJobFinishes: true
  backoffLimit: 2  # a retry resumes
  rayClusterSpec:
    rayVersion: "2.61.0"
    authOptions: {mode: token, secretName: clintrace-ray}
    headGroupSpec:
      rayStartParams: {num-cpus: "0"}
      template:
        spec:
          containers:
            - &container
              name: ray
              image: clintrace-batch:0.1.0
              env:
                - {name: HOME, value: /home/ray}
                - {name: HF_HOME, value: /shared/models}
                - {name: HF_HUB_OFFLINE, value: "1"}
                - {name: RAY_USAGE_STATS_ENABLED, value: "0"}
                - {name: RAY_USAGE_STATS_REPORT_URL, value: "disabled:"}
              volumeMounts:
                - {name: shared, mountPath: /shared}
                - {name: home, mountPath: /home/ray/ray_bootstrap_config.yaml, subPath: ray_bootstrap_config.yaml}
              resources:
                limits: {cpu: 4, memory: 16Gi}
          volumes: &volumes
            - {name: shared, persistentVolumeClaim: {claimName: clintrace}}
            - {name: home, configMap: {name: clintrace-ray-home}}
    workerGroupSpecs:
      - groupName: gpu
        replicas: 4
        minReplicas: 1
        maxReplicas: 4
        rayStartParams: {}
        template:
          spec:
            containers:
              - <<: *container
                resources:
                  limits: {cpu: 8, memory: 48Gi, nvidia.com/gpu: 1}
            volumes: *volumes
