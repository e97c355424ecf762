// expect: compile-error index-out-of-range | steps: 7:builds 9:builds 17:builds 14:counts-small
#include<bits/stdc++.h>
using namespace std;
long long dp[30][30];
bool z[30][30];
int fx[9]={0,1,1,-1,-1,2,2,-2,-2},fy[9]={0,2,-2,2,-2,1,-1,1,-1};
int mian(){
	int n,m,x,y;
	cin<<n<<m<<x<<y;
	n+=2,m+=2,x+=2,y+=2;
	for(int i=0;i<9;i++) z[x+fx[i]][y+fy[i]]=1;
	dp[2][1]=1;
	for(int i=2;i<=n;i++){
		for(int j=2;j<=m;i++){
			if(z[i][j]) continue;
			dp[i][j]=dp[i-1][j]+dp[i][j-1];
		}
	cout<<dp[n][m];
	return 0;
}
